//! The bundled libraries, by licence, and the text of each licence.

use std::iter;

use crate::{
    contract::{Actor, Context, NoMessage, Screen, Ui},
    device::ShellKind,
    scene::{SceneRow, SceneScreen},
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

impl Actor for Libraries {
    type Stored = ();
    type Message = NoMessage;

    fn update(&mut self, message: NoMessage, _: &mut Context<'_, Self>) {
        match message {}
    }
}

impl Screen for Libraries {
    fn view(&self, (): &(), ui: Ui<'_, NoMessage>) -> SceneScreen {
        let rows = LICENCES.iter().flat_map(|licence| licence.rows(ui.facts.shell));
        ui.page(ui.say("about-libraries"), rows.collect())
    }
}

struct Licence {
    name: &'static str,
    terms: &'static str,
}

struct Library {
    name: &'static str,
    notice: &'static str,
}

impl Licence {
    /// Its name, the libraries that use it, their notices, and its terms.
    fn rows(&self, shell: ShellKind) -> impl Iterator<Item = SceneRow> {
        let names: Vec<&str> = self.libraries(shell).map(|library| library.name).collect();
        let notices = self.libraries(shell).filter(|library| !library.notice.is_empty());
        let notices = notices.map(|Library { name, notice }| format!("{name}: {notice}"));
        let unwrap_lines =
            |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
        let terms = self.terms.split("\n\n").map(unwrap_lines).filter(|text| !text.is_empty());
        let paragraphs = iter::once(names.join(", ")).chain(notices).chain(terms);
        iter::once(SceneRow::Heading { text: self.name.to_owned() })
            .chain(paragraphs.map(|text| SceneRow::Paragraph { text }))
    }

    fn libraries(&self, shell: ShellKind) -> impl Iterator<Item = Library> {
        LIBRARIES.lines().filter_map(move |line| {
            let mut fields = line.split('\t');
            let (place, name) = (fields.next()?, fields.next()?);
            let is_bundled = place == "core" || shell == ShellKind::Android;
            (fields.next()? == self.name && is_bundled)
                .then(|| Library { name, notice: fields.next().unwrap_or_default() })
        })
    }
}
