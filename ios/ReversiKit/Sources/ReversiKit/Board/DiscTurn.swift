import Foundation
import ReversiBindings

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// A disc turning over, from black side up at 0 to white side up at 1.
public enum DiscTurn {
  /// With the ripple's delays, a flip ends before the computer's reply begins.
  public static let seconds = 0.26

  public static func progress(showing disc: DiscColor) -> Double {
    disc == .black ? 0 : 1
  }

  /// How long a square's disc waits before it starts to turn.
  public static func delay(of square: SceneSquare) -> Double {
    Double(square.flipDelayMs) / 1000
  }

  /// The outline of one face, or none while it is underneath. The disc lifts as it turns.
  public static func outline(of face: DiscColor, at progress: Double, in rect: CGRect) -> CGRect? {
    guard (progress < 0.5) == (face == .black) else { return nil }
    let angle = progress * Double.pi
    let lift = CGFloat(1 + 0.12 * sin(angle))
    let width = rect.width * lift * CGFloat(max(abs(cos(angle)), 0.08))
    let height = rect.height * lift
    return CGRect(x: rect.midX - width / 2, y: rect.midY - height / 2, width: width, height: height)
  }
}
