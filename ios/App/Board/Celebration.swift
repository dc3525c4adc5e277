import ReversiKit
import SwiftUI

/// Confetti at the moment of a win. It takes no touch, and Reduce Motion removes it.
struct Celebration: View {
  let isWon: Bool
  @Environment(\.accessibilityReduceMotion) private var reduceMotion

  private static let colors = [Palette.bestMark, Color.white, Palette.lastMove, Color.gray]

  var body: some View {
    ZStack {
      ForEach(Self.colors.indices, id: \.self) { batch in
        Pieces(batch: batch, batchCount: Self.colors.count, time: isWon ? 1 : 0)
          .fill(Self.colors[batch])
      }
    }
    .animation(isWon && !reduceMotion ? .linear(duration: Confetti.seconds) : nil, value: isWon)
    .allowsHitTesting(false)
    .accessibilityHidden(true)
  }
}

private struct Pieces: Shape {
  let batch: Int
  let batchCount: Int
  var time: Double

  nonisolated var animatableData: Double {
    get { time }
    set { time = newValue }
  }

  nonisolated func path(in rect: CGRect) -> Path {
    let pieces = stride(from: batch, to: Confetti.count, by: batchCount)
    return Path(ellipses: pieces.compactMap { Confetti.outline(of: $0, at: time, in: rect.size) })
  }
}
