use std::collections::BTreeMap;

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
    let mut sections: BTreeMap<&str, String> = BTreeMap::new();
    let mut licence = "";
    for row in app.rows() {
        match row {
            SceneRow::Heading { text } => licence = text,
            SceneRow::Paragraph { text } => *sections.entry(licence).or_default() += text,
            other => panic!("{other:?} would be a second tap"),
        }
    }
    for line in LIBRARIES.lines() {
        let fields: Vec<&str> = line.split('\t').collect();
        let (section, notice) = (&sections[fields[2]], fields.get(3).unwrap_or(&""));
        assert!(section.contains(fields[1]) && section.contains(notice), "{line}");
    }
    for (licence, section) in sections {
        assert!(section.to_lowercase().contains("as is"), "{licence} lacks its terms");
    }
}
