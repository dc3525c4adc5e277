import ReversiBindings
import ReversiKit
import SwiftUI

/// A disc that fills its frame. Under an animation, a change of colour turns it over.
struct Disc: View {
  let color: DiscColor

  var body: some View {
    ZStack {
      face(.black, shades: Palette.blackDisc)
      face(.white, shades: Palette.whiteDisc)
    }
  }

  private func face(_ face: DiscColor, shades: [Color]) -> some View {
    DiscFace(face: face, progress: DiscTurn.progress(showing: color))
      .fill(LinearGradient(colors: shades, startPoint: .topLeading, endPoint: .bottomTrailing))
  }
}

private struct DiscFace: Shape {
  let face: DiscColor
  var progress: Double

  nonisolated var animatableData: Double {
    get { progress }
    set { progress = newValue }
  }

  nonisolated func path(in rect: CGRect) -> Path {
    guard let outline = DiscTurn.outline(of: face, at: progress, in: rect) else { return Path() }
    return Path(ellipseIn: outline)
  }
}
