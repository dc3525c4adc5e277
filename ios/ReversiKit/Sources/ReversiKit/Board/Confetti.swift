import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Small discs that are thrown up and fall, for a win.
public enum Confetti {
  public static let seconds = 2.2
  public static let count = 56

  /// Where a piece is at a time from 0 to 1. There is none at either end.
  public static func outline(of piece: Int, at time: Double, in size: CGSize) -> CGRect? {
    guard time > 0, time < 1 else { return nil }
    // Multiples of an irrational number scatter the pieces evenly.
    let share = { (root: Double) in
      (Double(piece) * root.squareRoot()).truncatingRemainder(dividingBy: 1)
    }
    let across = 0.5 + (share(2) - 0.5) * 1.5 * time
    let down = 0.65 + 2.2 * time * time - (0.9 + 1.4 * share(3)) * time
    let radius = (4 + 4 * share(5)) * min((1 - time) * 4, 1)
    let width = radius * max(abs(cos(time * (8 + 14 * share(7)))), 0.15)
    return CGRect(
      x: Double(size.width) * across - width, y: Double(size.height) * down - radius,
      width: 2 * width, height: 2 * radius)
  }
}
