import ReversiBindings
import ReversiKit
import SwiftUI

/// The banner and the rows under a board. It takes the room that is left, and scrolls.
struct BoardPanel: View {
  let screen: SceneBoardScreen
  let layout: BoardScreenLayout

  var body: some View {
    ScrollViewReader { scroller in
      ScrollView {
        VStack(spacing: BoardScreenLayout.gap) {
          // Beside a timeline the room is for the explanation, whose title names the move too.
          if layout.statusHeight == 0 && screen.timeline == nil {
            StatusLines(screen: screen)
          }
          if let banner = screen.banner {
            BannerCard(banner: banner)
          }
          ForEach(Array(screen.rows.enumerated()), id: \.offset) { item in
            PanelRow(row: item.element)
          }
          if let timeline = screen.timeline {
            if layout.statusHeight == 0 { StatusLines(screen: screen) }
            if !layout.isStripPinned {
              MoveStrip(timeline: timeline).background(Palette.card, in: Palette.cardShape)
            }
          }
        }
        .frame(maxWidth: .infinity)
        .id(Self.contentId)
      }
      .scrollBounceBehavior(.basedOnSize)
      .scrollIndicatorsFlash(trigger: words)
      // A step through the line leaves its buttons under the finger.
      .onChange(of: words) {
        if screen.banner != nil { scroller.scrollTo(Self.contentId, anchor: .top) }
      }
    }
  }

  private var words: [String?] { [screen.banner?.title, screen.banner?.body] }

  private static let contentId = "panel"
}

/// Whose move it is, and under that the legal moves and the last move.
struct StatusLines: View {
  let screen: SceneBoardScreen

  var body: some View {
    VStack(spacing: 1) {
      Text(screen.status).font(.headline)
      // The space holds the line open, so that the status stays where it is.
      Text(screen.detail.isEmpty ? " " : screen.detail)
        .font(.footnote)
        .foregroundStyle(Palette.quietText)
    }
    .multilineTextAlignment(.center)
    .frame(maxWidth: .infinity)
    .accessibilityElement(children: .combine)
  }
}

/// A page's row outside a list, on a card where a list would have drawn one.
private struct PanelRow: View {
  let row: SceneRow

  var body: some View {
    switch row {
    case .heading, .paragraph, .diagram, .buttons:
      RowContent(row: row).font(.subheadline).padding(.horizontal, 6)
    case .switch, .choice, .link, .record, .meter:
      RowContent(row: row)
        .font(.subheadline)
        .padding(.horizontal, 12)
        .padding(.vertical, 6)
        .frame(minHeight: 44)
        .background(row.isSelected ? Palette.selection : Palette.card, in: Palette.cardShape)
    }
  }
}
