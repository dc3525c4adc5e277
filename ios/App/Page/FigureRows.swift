import ReversiBindings
import ReversiKit
import SwiftUI

/// A few figures, such as the wins, losses and ties at one level.
struct RecordRow: View {
  let label: String
  let figures: [FigureView]

  var body: some View {
    ViewThatFits(in: .horizontal) {
      HStack(spacing: 16) {
        Eyebrow(text: label)
        FigureColumns(figures: figures)
      }
      VStack(alignment: .leading, spacing: 4) {
        Eyebrow(text: label)
        FigureColumns(figures: figures)
      }
    }
  }
}

/// Numbers over their captions in equal columns, or one to a line at the largest text sizes.
struct FigureColumns: View {
  let figures: [FigureView]
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    let items = Array(figures.enumerated())
    if textSize.isAccessibilitySize {
      VStack(alignment: .leading, spacing: 2) {
        ForEach(items, id: \.offset) { item in
          HStack(alignment: .firstTextBaseline, spacing: 10) { texts(of: item.element) }
        }
      }
      .frame(maxWidth: .infinity, alignment: .leading)
    } else {
      HStack(alignment: .top, spacing: 8) {
        ForEach(items, id: \.offset) { item in
          VStack(spacing: 0) { texts(of: item.element) }.frame(maxWidth: .infinity)
        }
      }
      .multilineTextAlignment(.center)
    }
  }

  @ViewBuilder
  private func texts(of figure: FigureView) -> some View {
    Text(figure.value).font(.system(.title3, design: .rounded, weight: .semibold)).monospacedDigit()
    Text(figure.caption).font(.caption).foregroundStyle(Palette.quietText)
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
