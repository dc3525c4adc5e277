import Foundation
import ReversiBindings

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// One finger on the board: pressing a dot previews it, lifting plays it, sliding off cancels.
public struct BoardPress: Sendable {
  /// Tells one touch from the next, since a touch that the system cancels never ends.
  private var start: CGPoint?
  private var positionId: UInt64 = 0
  private var pressed: Int?
  private var isOnSquare = false

  public init() {}

  public mutating func move(
    from start: CGPoint, to point: CGPoint, on board: SceneBoard, in geometry: BoardGeometry
  ) {
    if start != self.start {
      self.start = start
      positionId = board.positionId
      pressed = geometry.square(at: start).flatMap { board.legalMove(at: $0) == nil ? nil : $0 }
    }
    isOnSquare = geometry.square(at: point) == pressed
  }

  /// The square that lifting would play. None once the position has changed under the finger.
  public func target(on board: SceneBoard) -> Int? {
    isOnSquare && board.positionId == positionId ? pressed : nil
  }

  /// Ends the touch, and returns what to send.
  public mutating func lift(on board: SceneBoard) -> UserAction? {
    defer { self = BoardPress() }
    return target(on: board).flatMap { board.legalMove(at: $0)?.action }
  }
}
