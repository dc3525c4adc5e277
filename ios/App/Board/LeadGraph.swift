import ReversiBindings
import ReversiKit
import SwiftUI

/// Who was ahead, move by move. Tap or drag to show a move; VoiceOver swipes up and down.
struct LeadGraph: View {
  let graph: SceneGraph
  @Environment(ReversiStore.self) private var store

  private static let scaleWidth: CGFloat = 56

  var body: some View {
    HStack(spacing: 0) {
      scale.accessibilityHidden(true)
      chart
    }
    .frame(height: BoardScreenLayout.graphHeight)
  }

  /// Its text is sized by the graph, which cannot grow.
  private var scale: some View {
    GeometryReader { proxy in
      let plot = LeadGraphPlot(graph, size: proxy.size)
      ForEach(graph.scale, id: \.height) { tick in
        Text(tick.label)
          .font(.system(size: 11))
          .foregroundStyle(Palette.quietText)
          .lineLimit(1)
          .minimumScaleFactor(0.7)
          .frame(width: Self.scaleWidth, alignment: .trailing)
          .position(x: Self.scaleWidth / 2, y: plot.y(atHeight: tick.height))
      }
    }
    .frame(width: Self.scaleWidth)
  }

  private var chart: some View {
    GeometryReader { proxy in
      let plot = LeadGraphPlot(graph, size: proxy.size)
      drawing(of: plot, size: proxy.size)
        .contentShape(Rectangle())
        .onTapGesture { (point: CGPoint) in send(plot.action(atX: point.x)) }
        .gesture(
          DragGesture().onChanged { drag in
            send(plot.action(atX: drag.location.x))
          })
    }
    .accessibilityElement(children: .ignore)
    .accessibilityLabel(Text(graph.spoken))
    .accessibilityIdentifier("graph")
    .accessibilityAdjustableAction { direction in
      send(graph.action(movingBy: direction == .increment ? 1 : -1))
    }
  }

  private func drawing(of plot: LeadGraphPlot, size: CGSize) -> some View {
    let levels = graph.scale.map { tick in
      let y = plot.y(atHeight: tick.height)
      return [CGPoint(x: 4, y: y), CGPoint(x: size.width, y: y)]
    }
    let cursor = [CGPoint(x: plot.cursorX, y: 0), CGPoint(x: plot.cursorX, y: size.height)]
    let solid = StrokeStyle(lineWidth: 2.5, lineCap: .round, lineJoin: .round)
    let dashed = StrokeStyle(lineWidth: 2, lineJoin: .round, dash: [4, 2])
    return ZStack {
      lines(levels).stroke(Color.gray, lineWidth: 0.5)
      lines([cursor]).stroke(Palette.lastMove, lineWidth: 2)
      lines(plot.lines(exact: false)).stroke(Palette.accent, style: dashed)
      lines(plot.lines(exact: true)).stroke(Palette.accent, style: solid)
      ForEach(Array(plot.keyMoments.enumerated()), id: \.offset) { item in
        Circle()
          .fill(Palette.danger)
          .frame(width: 9, height: 9)
          .position(x: item.element.x, y: item.element.y)
      }
    }
  }

  private func lines(_ lines: [[CGPoint]]) -> Path {
    var path = Path()
    for points in lines {
      path.addLines(points)
    }
    return path
  }

  private func send(_ action: UserAction?) {
    if let action { store.send(action) }
  }
}
