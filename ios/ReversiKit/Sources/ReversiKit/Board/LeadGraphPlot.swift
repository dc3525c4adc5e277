import Foundation
import ReversiBindings

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// A review's graph, laid out in a rectangle.
public struct LeadGraphPlot: Sendable {
  public let area: PlotArea
  private let graph: SceneGraph

  public init(_ graph: SceneGraph, size: CGSize) {
    self.graph = graph
    area = PlotArea(size: size, pointCount: graph.points.count)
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

  public var cursorX: CGFloat { area.point(Int(graph.cursor), height: 0).x }

  /// What to send for a finger at `x`, unless the board shows the nearest point already.
  public func action(atX x: CGFloat) -> UserAction? {
    let share = min(max((x - area.rect.minX) / area.rect.width, 0), 1)
    return graph.action(movingBy: Int((share * area.steps).rounded()) - Int(graph.cursor))
  }

  private func location(of index: Int) -> CGPoint? {
    graph.points[index].height.map { area.point(index, height: $0) }
  }
}

extension SceneGraph {
  /// What to send to move the cursor this many points, if that leads to another point.
  public func action(movingBy distance: Int) -> UserAction? {
    let index = Int(cursor) + distance
    return distance != 0 && points.indices.contains(index) ? points[index].action : nil
  }
}
