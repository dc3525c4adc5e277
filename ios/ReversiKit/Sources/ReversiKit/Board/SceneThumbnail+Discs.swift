import Foundation
import ReversiBindings

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

extension SceneThumbnail {
  /// Where each disc of one colour lies on a picture of this size.
  public func discs(of color: DiscColor, side: CGFloat) -> [CGRect] {
    let geometry = BoardGeometry(thumbnailSide: side)
    let (across, square) = (BoardGeometry.squaresPerSide, geometry.squareSide)
    let letter: Character = color == .black ? "X" : "O"
    return cells.enumerated().filter { $0.element == letter }.map { index, _ in
      CGRect(
        x: geometry.offset(ofGridLine: index % across),
        y: geometry.offset(ofGridLine: index / across), width: square, height: square
      ).insetBy(dx: square * 0.08, dy: square * 0.08)
    }
  }
}
