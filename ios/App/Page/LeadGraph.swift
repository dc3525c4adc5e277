import ReversiBindings
import ReversiKit
import SwiftUI

/// Who was ahead, move by move. Tap or drag to show a move; VoiceOver swipes up and down.
struct LeadGraph: View {
  let graph: SceneGraph
  @Environment(ReversiStore.self) private var store

  var body: some View {
    GeometryReader { proxy in
      let plot = LeadGraphPlot(graph, size: proxy.size)
      drawing(of: plot, size: proxy.size)
        .contentShape(Rectangle())
        .onTapGesture { (point: CGPoint) in send(plot.action(atX: point.x)) }
        // A drag must go further than the panel needs to start scrolling.
        .gesture(
          DragGesture(minimumDistance: 20).onChanged { drag in
            send(plot.action(atX: drag.location.x))
          })
    }
    .frame(height: BoardScreenLayout.graphHeight)
    .overlay(alignment: .topLeading) { name(graph.topLabel) }
    .overlay(alignment: .bottomLeading) { name(graph.bottomLabel) }
    .accessibilityElement(children: .ignore)
    .accessibilityLabel(Text(graph.spoken))
    .accessibilityIdentifier("graph")
    .accessibilityAdjustableAction { direction in
      send(graph.action(movingBy: direction == .increment ? 1 : -1))
    }
  }

  private func drawing(of plot: LeadGraphPlot, size: CGSize) -> some View {
    let middle = size.height / 2
    let even = [CGPoint(x: 0, y: middle), CGPoint(x: size.width, y: middle)]
    let cursor = [CGPoint(x: plot.cursorX, y: 0), CGPoint(x: plot.cursorX, y: size.height)]
    let solid = StrokeStyle(lineWidth: 2.5, lineCap: .round, lineJoin: .round)
    let dashed = StrokeStyle(lineWidth: 2, lineJoin: .round, dash: [4, 2])
    return ZStack {
      lines([even]).stroke(Color.gray, lineWidth: 0.5)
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

  private func name(_ text: String) -> some View {
    Text(text)
      .font(.caption)
      .foregroundStyle(Palette.quietText)
      .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
      .allowsHitTesting(false)
  }

  private func send(_ action: UserAction?) {
    if let action { store.send(action) }
  }
}
