import Foundation
import ReversiBindings

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The rectangle in which a graph's points lie, evenly spaced and with heights from -1 to 1.
public struct PlotArea: Sendable {
  /// Keeps a dot at the very edge whole.
  private static let inset: CGFloat = 8

  let rect: CGRect
  let steps: CGFloat

  public init(size: CGSize, pointCount: Int = 0) {
    rect = CGRect(
      x: Self.inset, y: Self.inset,
      width: max(size.width - 2 * Self.inset, 1), height: max(size.height - 2 * Self.inset, 1))
    steps = CGFloat(max(pointCount - 1, 1))
  }

  public func y(atHeight height: Double) -> CGFloat {
    rect.midY - CGFloat(height) * rect.height / 2
  }

  public func point(_ index: Int, height: Double) -> CGPoint {
    CGPoint(x: rect.minX + rect.width * CGFloat(index) / steps, y: y(atHeight: height))
  }

  /// A line across the graph at each tick.
  public func levels(of scale: [SceneGraphTick]) -> [[CGPoint]] {
    scale.map { tick in
      [rect.minX, rect.maxX].map { CGPoint(x: $0, y: y(atHeight: tick.height)) }
    }
  }

  /// The outline of what lies between a line and a height.
  public func region(between line: [CGPoint], andHeight height: Double) -> [CGPoint] {
    let ends = [line.last, line.first].compactMap { $0 }
    return line + ends.map { CGPoint(x: $0.x, y: y(atHeight: height)) }
  }
}
