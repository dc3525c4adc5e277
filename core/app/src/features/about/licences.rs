//! The bundled libraries, by licence, and the text of each licence.

use serde::{Deserialize, Serialize};

use crate::{
    contract::{Actor, Context, NoMessage, Screen, Ui},
    device::ShellKind,
    scene::{SceneLink, SceneRow, SceneScreen},
};

/// One library a line: where it is bundled, its name, its licence and its copyright notice.
pub(super) const LIBRARIES: &str = include_str!("../../../licences/libraries.tsv");

const LICENCES: [Licence; 5] = [
    Licence { name: "Apache-2.0", terms: include_str!("../../../licences/Apache-2.0.txt") },
    Licence { name: "BSD-3-Clause", terms: include_str!("../../../licences/BSD-3-Clause.txt") },
    Licence { name: "MIT", terms: include_str!("../../../licences/MIT.txt") },
    Licence { name: "MPL-2.0", terms: include_str!("../../../licences/MPL-2.0.txt") },
    Licence { name: "Unicode-3.0", terms: include_str!("../../../licences/Unicode-3.0.txt") },
];

pub(super) struct Libraries;

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    OpenLicence(usize),
}

impl Actor for Libraries {
    type Stored = ();
    type Message = Message;

    fn update(&mut self, Message::OpenLicence(index): Message, cx: &mut Context<'_, Self>) {
        if let Some(&licence) = LICENCES.get(index) {
            cx.open(licence);
        }
    }
}

impl Screen for Libraries {
    fn view(&self, (): &(), ui: Ui<'_, Message>) -> SceneScreen {
        let rows = LICENCES.iter().enumerate().map(|(index, licence)| {
            let names: Vec<&str> =
                licence.libraries(ui.facts.shell).map(|library| library.name).collect();
            let link = ui.screen_link(licence.name.to_owned(), Message::OpenLicence(index));
            SceneRow::from(SceneLink { detail: Some(names.join(", ")), ..link })
        });
        ui.page(ui.say("about-libraries"), rows.collect())
    }
}

#[derive(Clone, Copy)]
struct Licence {
    name: &'static str,
    terms: &'static str,
}

struct Library {
    name: &'static str,
    notice: &'static str,
}

impl Licence {
    fn libraries(self, shell: ShellKind) -> impl Iterator<Item = Library> {
        LIBRARIES.lines().filter_map(move |line| {
            let mut fields = line.split('\t');
            let (place, name) = (fields.next()?, fields.next()?);
            let is_bundled = place == "core" || shell == ShellKind::Android;
            (fields.next()? == self.name && is_bundled)
                .then(|| Library { name, notice: fields.next().unwrap_or_default() })
        })
    }
}

impl Actor for Licence {
    type Stored = ();
    type Message = NoMessage;

    fn update(&mut self, message: NoMessage, _: &mut Context<'_, Self>) {
        match message {}
    }
}

impl Screen for Licence {
    fn view(&self, (): &(), ui: Ui<'_, NoMessage>) -> SceneScreen {
        let notices = self.libraries(ui.facts.shell).filter(|library| !library.notice.is_empty());
        let notices = notices.map(|Library { name, notice }| format!("{name}: {notice}"));
        let unwrap_lines =
            |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
        let paragraphs = notices.chain(self.terms.split("\n\n").map(unwrap_lines));
        let rows =
            paragraphs.filter(|text| !text.is_empty()).map(|text| SceneRow::Paragraph { text });
        ui.page(self.name.to_owned(), rows.collect())
    }
}
