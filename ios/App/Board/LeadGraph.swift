import ReversiBindings
import ReversiKit
import SwiftUI

/// Who was ahead, move by move. Tap or drag to show a move; VoiceOver swipes up and down.
struct LeadGraph: View {
  let graph: SceneGraph
  @Environment(ReversiStore.self) private var store

  var body: some View {
    HStack(spacing: 0) {
      GraphScale(scale: graph.scale)
      chart
    }
  }

  private var chart: some View {
    GeometryReader { proxy in
      let plot = LeadGraphPlot(graph, size: proxy.size)
      let cursor = [0, proxy.size.height].map { CGPoint(x: plot.cursorX, y: $0) }
      LeadLines(plot: plot, scale: graph.scale)
        .background { Path(lines: [cursor]).stroke(Palette.lastMove, lineWidth: 2) }
        .contentShape(Rectangle())
        .onTapGesture { (point: CGPoint) in send(plot.action(atX: point.x)) }
        .gesture(
          DragGesture().onChanged { drag in
            send(plot.action(atX: drag.location.x))
          })
    }
    .spoken(as: graph.spoken)
    .accessibilityIdentifier("graph")
    .accessibilityAdjustableAction { direction in
      send(graph.action(movingBy: direction == .increment ? 1 : -1))
    }
  }

  private func send(_ action: UserAction?) {
    if let action { store.send(action) }
  }
}

/// The same graph, only to look at.
struct LeadSketch: View {
  let graph: SceneGraph

  var body: some View {
    HStack(spacing: 0) {
      GraphScale(scale: graph.scale)
      GeometryReader { proxy in
        LeadLines(plot: LeadGraphPlot(graph, size: proxy.size), scale: graph.scale)
      }
    }
    .frame(height: 56)
    .spoken(as: graph.spoken)
    .accessibilityAddTraits(.isImage)
  }
}

/// Its text is sized by the graph, which cannot grow.
struct GraphScale: View {
  let scale: [SceneGraphTick]
  var width: CGFloat = 56

  var body: some View {
    GeometryReader { proxy in
      ForEach(scale, id: \.height) { tick in
        Text(tick.label)
          .font(.system(size: 11))
          .foregroundStyle(Palette.quietText)
          .lineLimit(1)
          .minimumScaleFactor(0.7)
          .frame(width: width, alignment: .trailing)
          .position(x: width / 2, y: PlotArea(size: proxy.size).y(atHeight: tick.height))
      }
    }
    .frame(width: width)
    .accessibilityHidden(true)
  }
}

private struct LeadLines: View {
  let plot: LeadGraphPlot
  let scale: [SceneGraphTick]

  var body: some View {
    let (proven, estimated) = (plot.lines(exact: true), plot.lines(exact: false))
    let regions = (proven + estimated).map { plot.area.region(between: $0, andHeight: 0) }
    let dots = plot.keyMoments.map { CGRect(x: $0.x - 4.5, y: $0.y - 4.5, width: 9, height: 9) }
    let solid = StrokeStyle(lineWidth: 2.5, lineCap: .round, lineJoin: .round)
    let dashed = StrokeStyle(lineWidth: 2, lineJoin: .round, dash: [4, 2])
    ZStack {
      Path(lines: regions).fill(Palette.selection)
      Path(lines: plot.area.levels(of: scale)).stroke(Color.gray, lineWidth: 0.5)
      Path(lines: estimated).stroke(Palette.accent, style: dashed)
      Path(lines: proven).stroke(Palette.accent, style: solid)
      Path(ellipses: dots).fill(Palette.danger)
    }
  }
}
