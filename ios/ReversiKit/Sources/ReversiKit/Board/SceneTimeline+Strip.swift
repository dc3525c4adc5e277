import Foundation
import ReversiBindings

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

extension SceneTimeline {
  private static let narrowestMove: CGFloat = 56

  /// The indices of as many moves as fit in a strip, with the current one in the middle.
  public func strip(width: CGFloat, textScale: CGFloat) -> Range<Int> {
    let room = max(Int(width / (Self.narrowestMove * textScale)), 1)
    let count = min(room.isMultiple(of: 2) ? room - 1 : room, moves.count)
    let first = min(max(Int(graph.cursor) - count / 2, 0), moves.count - count)
    return first..<first + count
  }
}
