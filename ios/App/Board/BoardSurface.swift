import ReversiBindings
import ReversiKit
import SwiftUI

/// The felt, its grid and its coordinates, with a view of the caller's on each square.
struct BoardSurface<Cell: View>: View {
  let board: SceneBoard
  let geometry: BoardGeometry
  @ViewBuilder let cell: (Int) -> Cell

  private var lines: Range<Int> { 0..<BoardGeometry.squaresPerSide }

  var body: some View {
    VStack(spacing: 0) {
      ForEach(lines, id: \.self) { row in
        HStack(spacing: 0) {
          ForEach(lines, id: \.self) { column in
            cell(row * lines.count + column)
              .frame(width: geometry.squareSide, height: geometry.squareSide)
          }
        }
      }
    }
    .frame(width: geometry.side, height: geometry.side)
    .background { felt.accessibilityHidden(true) }
    // Black and White must keep their colours under Smart Invert.
    .accessibilityIgnoresInvertColors()
  }

  private var felt: some View {
    ZStack {
      RoundedRectangle(cornerRadius: geometry.side * 0.03, style: .continuous).fill(Palette.rim)
      Rectangle().fill(Palette.felt).padding(geometry.rim)
      grid.stroke(Palette.gridLine, lineWidth: 1)
      ForEach(Array(board.columnLabels.enumerated()), id: \.offset) { item in
        coordinate(item.element)
          .position(x: geometry.middle(ofLine: item.offset), y: geometry.rim / 2)
      }
      ForEach(Array(board.rowLabels.enumerated()), id: \.offset) { item in
        coordinate(item.element)
          .position(x: geometry.rim / 2, y: geometry.middle(ofLine: item.offset))
      }
    }
  }

  private var grid: Path {
    let near = geometry.rim
    let far = geometry.side - geometry.rim
    var path = Path()
    for line in 0...lines.count {
      let offset = geometry.offset(ofGridLine: line)
      path.addLines([CGPoint(x: offset, y: near), CGPoint(x: offset, y: far)])
      path.addLines([CGPoint(x: near, y: offset), CGPoint(x: far, y: offset)])
    }
    return path
  }

  private func coordinate(_ label: String) -> some View {
    Text(label)
      .font(.system(size: geometry.rim * 0.68, weight: .medium, design: .rounded))
      .foregroundStyle(Palette.coordinate)
  }
}
