//! A page as lines of text, scrolled to keep the cursor in view.

use ratatui::{
    Frame,
    crossterm::event::KeyCode,
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
};
use reversi_app::{PageRow, UserAction};

use super::draw::Target;

/// A stretch of a line, and what pressing it does.
type Piece<'a> = (Line<'a>, Option<&'a UserAction>);

/// The place of the first link among the things to press, which is where the cursor starts.
pub fn first_link(rows: &[PageRow]) -> usize {
    let before = rows.iter().take_while(|row| !matches!(row, PageRow::Link { .. }));
    before.flat_map(pieces).filter(|(_, action)| action.is_some()).count()
}

pub fn draw(frame: &mut Frame<'_>, rows: &[PageRow], area: Rect, cursor: usize) -> Vec<Target> {
    let lines: Vec<_> = rows.iter().flat_map(|row| fitted(pieces(row), area.width)).collect();
    let line_of_each_item = lines.iter().enumerate().flat_map(|(number, line)| {
        line.iter().filter_map(move |(_, action)| action.map(|_| number))
    });
    let cursor_line = line_of_each_item.take(cursor + 1).last().unwrap_or(0);
    // One line more, since a page may end in a note that the cursor cannot reach.
    let scrolled = (cursor_line + 2).min(lines.len()).saturating_sub(area.height.into());

    let mut places = std::iter::repeat_n(Rect::default(), scrolled).chain(area.rows());
    let mut targets = Vec::new();
    for line in lines {
        let mut rest = places.next().unwrap_or_default();
        for (mut text, action) in line {
            let place = Rect { width: rest.width.min(text.width() as u16), ..rest };
            (rest.x, rest.width) = (place.right(), rest.width - place.width);
            if let Some(action) = action {
                let key = (targets.len() == cursor).then_some(KeyCode::Enter);
                if key.is_some() {
                    text.spans[0] = text.spans[0].clone().reversed();
                }
                targets.push(Target { area: place, key, action: action.clone(), is_listed: true });
            }
            frame.render_widget(text, place);
        }
    }
    targets
}

/// The first piece gets a line of its own if the rest would be cut off.
fn fitted(mut pieces: Vec<Piece<'_>>, width: u16) -> impl Iterator<Item = Vec<Piece<'_>>> {
    let fits = pieces.iter().map(|(text, _)| text.width()).sum::<usize>() <= width.into();
    let rest = if fits { Vec::new() } else { pieces.split_off(1) };
    [pieces, rest].into_iter().filter(|line| !line.is_empty())
}

fn pieces(row: &PageRow) -> Vec<Piece<'_>> {
    let ticked = |label: &str, is_selected, width: usize| {
        Span::from(format!(" {} {label:<width$} ", if is_selected { "✓" } else { " " }))
    };
    match row {
        PageRow::Heading { text } => vec![(text.as_str().bold().into(), None)],
        PageRow::Paragraph { text } => vec![(text.as_str().dim().into(), None)],
        PageRow::Choice { label, options } => {
            let options = options
                .iter()
                .map(|it| (ticked(&it.label, it.is_selected, 0).into(), Some(&it.action)));
            [(format!("{label} ").bold().into(), None)].into_iter().chain(options).collect()
        }
        PageRow::Link { link } => {
            let detail = link.detail.as_deref().unwrap_or_default().dim();
            let value = link.value.as_deref().unwrap_or_default().into();
            let spans = vec![ticked(&link.label, link.is_selected, 12), detail, "  ".into(), value];
            vec![(spans.into(), Some(&link.action))]
        }
        _ => Vec::new(),
    }
}
