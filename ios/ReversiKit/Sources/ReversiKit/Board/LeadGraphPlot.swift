import Foundation
import ReversiBindings

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// A review's graph, laid out in a rectangle.
public struct LeadGraphPlot: Sendable {
  /// Keeps a dot at the very edge whole.
  private static let inset: CGFloat = 8

  private let graph: SceneGraph
  private let area: CGRect

  public init(_ graph: SceneGraph, size: CGSize) {
    self.graph = graph
    area = CGRect(
      x: Self.inset, y: Self.inset,
      width: max(size.width - 2 * Self.inset, 1), height: max(size.height - 2 * Self.inset, 1))
  }

  /// The stretches that join proven points, or else all the others. Each is one unbroken line, so
  /// that its dashes run on evenly. There is a gap wherever a move has not been reviewed.
  public func lines(exact: Bool) -> [[CGPoint]] {
    var lines: [[CGPoint]] = []
    for index in graph.points.indices.dropFirst() {
      guard let from = location(of: index - 1), let to = location(of: index),
        exact == (graph.points[index - 1].isExact && graph.points[index].isExact)
      else { continue }
      if lines.last?.last != from { lines.append([from]) }
      lines[lines.count - 1].append(to)
    }
    return lines
  }

  public var keyMoments: [CGPoint] {
    graph.points.indices.filter { graph.points[$0].isKeyMoment }.compactMap(location(of:))
  }

  /// Where a point or a tick of this height lies.
  public func y(atHeight height: Double) -> CGFloat {
    area.midY - CGFloat(height) * area.height / 2
  }

  public var cursorX: CGFloat { x(of: Int(graph.cursor)) }

  /// What to send for a finger at `x`, unless the board shows the nearest point already.
  public func action(atX x: CGFloat) -> UserAction? {
    let share = min(max((x - area.minX) / area.width, 0), 1)
    return graph.action(movingBy: Int((share * steps).rounded()) - Int(graph.cursor))
  }

  private var steps: CGFloat { CGFloat(max(graph.points.count - 1, 1)) }

  private func x(of index: Int) -> CGFloat {
    area.minX + area.width * CGFloat(index) / steps
  }

  private func location(of index: Int) -> CGPoint? {
    guard let height = graph.points[index].height else { return nil }
    return CGPoint(x: x(of: index), y: y(atHeight: height))
  }
}

extension SceneGraph {
  /// What to send to move the cursor this many points, if that leads to another point.
  public func action(movingBy distance: Int) -> UserAction? {
    let index = Int(cursor) + distance
    return distance != 0 && points.indices.contains(index) ? points[index].action : nil
  }
}
