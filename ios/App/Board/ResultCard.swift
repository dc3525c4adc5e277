import ReversiBindings
import ReversiKit
import SwiftUI

/// The end of a game. Its figures and graph have their places before they are known.
struct ResultCard: View {
  let banner: SceneBanner
  let result: SceneResult
  let isDense: Bool

  var body: some View {
    VStack(alignment: .leading, spacing: isDense ? 4 : 8) {
      ViewThatFits(in: .horizontal) {
        HStack(spacing: 0) {
          title
          Spacer(minLength: 8)
          change(alignment: .trailing)
        }
        VStack(alignment: .leading, spacing: 2) {
          title
          change(alignment: .leading)
        }
      }
      if !result.figures.isEmpty {
        FigureColumns(figures: result.figures).spoken(as: result.spoken)
      }
      // The panel may show no more than the next step.
      if let link = banner.link {
        ButtonsRow(controls: [link], isOnHero: result.isWin)
      }
      if !isDense { graph }
      Text(banner.body).font(.subheadline)
      if isDense { graph }
    }
    .padding(.horizontal, 14)
    .padding(.vertical, isDense ? 6 : 10)
    .card(result.isWin ? .hero : .plain)
  }

  private var title: some View {
    Text(banner.title ?? "")
      .font(.system(isDense ? .title2 : .title, design: .rounded, weight: .bold))
      .accessibilityAddTraits(.isHeader)
  }

  /// The figures' element speaks for this too.
  @ViewBuilder
  private func change(alignment: HorizontalAlignment) -> some View {
    if let change = result.change {
      VStack(alignment: alignment, spacing: 0) {
        Text(change.value)
          .font(.headline)
          .foregroundStyle(result.isWin ? Palette.bestMark : Color.primary)
        Text(change.caption).font(.caption).foregroundStyle(Palette.quietText)
      }
      .spoken(as: result.spoken)
      .accessibilityHidden(!result.figures.isEmpty)
    }
  }

  @ViewBuilder
  private var graph: some View {
    if let graph = result.graph { LeadSketch(graph: graph) }
  }
}
