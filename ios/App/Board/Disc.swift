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

/// On its patch of felt, a disc of either colour shows in either theme.
struct DiscOnFelt: View {
  let color: DiscColor
  let side: CGFloat
  @Environment(\.felt) private var felt

  var body: some View {
    Disc(color: color)
      .padding(side * 0.13)
      .frame(width: side, height: side)
      .background(Color(hex: felt.cloth), in: Circle())
      .accessibilityIgnoresInvertColors()
      .accessibilityHidden(true)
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
