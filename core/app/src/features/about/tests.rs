use super::licences::LIBRARIES;
use crate::{
    contract::Route,
    scene::{SceneCueKind, SceneRow},
    testing::TestApp,
};

fn about() -> TestApp {
    let mut app = TestApp::new();
    app.go_to(Route::About);
    app
}

#[test]
fn it_links_to_a_privacy_policy_only_when_it_is_given_one() {
    let mut app = about();
    assert_eq!(app.link_labels(), ["Open-source libraries"]);
    app.change_environment(|environment| environment.privacy_policy_url = Some(" ".into()));
    assert_eq!(app.link_labels(), ["Open-source libraries"]);

    let url = "https://example.org/privacy".to_owned();
    app.change_environment(|environment| environment.privacy_policy_url = Some(url.clone()));
    app.press("Privacy policy");
    assert_eq!(app.cues(), [SceneCueKind::OpenUrl { url }]);
}

#[test]
fn every_library_is_one_tap_behind_it_with_its_notice_and_licence() {
    let mut app = about();
    assert_eq!(app.links()[0].detail, None);
    app.press("Open-source libraries");
    for line in LIBRARIES.lines() {
        let fields: Vec<&str> = line.split('\t').collect();
        let link = app.links().into_iter().find(|link| link.label == fields[2]).expect(line);
        assert!(link.detail.unwrap().contains(fields[1]), "{line}");
        app.send(link.action);
        if let Some(notice) = fields.get(3).filter(|notice| !notice.is_empty()) {
            let text = format!("{}: {notice}", fields[1]);
            assert!(app.rows().contains(&SceneRow::Paragraph { text }), "{line}");
        }
        app.back();
    }
}
