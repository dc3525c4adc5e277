import ReversiBindings
import ReversiKit
import SwiftUI

/// A few figures, such as the wins, losses and ties at one level.
struct RecordRow: View {
  let label: String
  let figures: [FigureView]

  var body: some View {
    ViewThatFits(in: .horizontal) {
      HStack(spacing: 8) {
        Text(label).frame(maxWidth: .infinity, alignment: .leading)
        columns
      }
      VStack(alignment: .leading, spacing: 4) {
        Text(label)
        HStack(spacing: 8) { columns }.lineLimit(1).minimumScaleFactor(0.5)
      }
      .frame(maxWidth: .infinity, alignment: .leading)
    }
  }

  private var columns: some View {
    ForEach(Array(figures.enumerated()), id: \.offset) { item in
      VStack(spacing: 0) {
        Text(item.element.value)
          .font(.system(.title3, design: .rounded, weight: .semibold))
          .monospacedDigit()
        Text(item.element.caption).font(.caption).foregroundStyle(Palette.quietText)
      }
      .frame(minWidth: 50)
    }
  }
}

/// A board to look at, which a screen reader takes as one picture.
struct DiagramRow: View {
  let board: SceneBoard
  let caption: String

  var body: some View {
    VStack(spacing: 8) {
      GeometryReader { proxy in
        let geometry = BoardGeometry(side: proxy.size.width, board: board)
        BoardSurface(board: board, geometry: geometry) { index in
          SquareFace(square: board.squares[index], side: geometry.squareSide)
        }
      }
      .aspectRatio(1, contentMode: .fit)
      .frame(maxWidth: 300)
      .accessibilityElement(children: .ignore)
      .accessibilityLabel(Text(board.spoken))
      .accessibilityAddTraits(.isImage)
      Text(caption)
        .font(.footnote)
        .foregroundStyle(Palette.quietText)
        .multilineTextAlignment(.center)
    }
    .frame(maxWidth: .infinity)
  }
}

/// A progress bar, with room for a small button.
struct MeterRow: View {
  let label: String
  let fraction: Double
  let control: SceneControl?
  @Environment(ReversiStore.self) private var store

  var body: some View {
    HStack(spacing: 12) {
      ProgressView(value: fraction) {
        Text(label).font(.subheadline).monospacedDigit()
      }
      if let control {
        Button(control.label) { store.send(control.action) }
          .buttonStyle(.bordered)
          .disabled(!control.isEnabled)
      }
    }
  }
}
