import ReversiBindings
import ReversiKit
import SwiftUI

/// What lies on one square: a disc, a dot or a number, the marks and a preview.
struct SquareFace: View {
  let square: SceneSquare
  let side: CGFloat
  /// The colour that the square would take if the finger were lifted.
  var preview: DiscColor?
  @Environment(\.accessibilityReduceMotion) private var reduceMotion

  var body: some View {
    ZStack {
      Color.clear
      disc
      if let preview {
        previewDisc(preview)
      } else if let step = square.step {
        number(step)
      } else if let legal = square.legal {
        dot(for: legal)
      }
      if square.isLastMove && preview == nil && square.step == nil {
        Circle().fill(Palette.lastMove).frame(width: side * 0.22, height: side * 0.22)
      }
      if let mark = square.mark {
        coachMark(mark)
      }
    }
  }

  /// A number takes the triangle's place, and sends the cross to a corner.
  @ViewBuilder
  private func coachMark(_ mark: SceneMark) -> some View {
    if square.step == nil || mark == .best || mark == .focus {
      CoachMark(mark: mark, side: side)
    } else if mark == .mistake {
      CoachMark(mark: mark, side: side * 0.6)
        .frame(width: side * 0.6, height: side * 0.6)
        .position(x: side * 0.8, y: side * 0.2)
    }
  }

  /// A move still to come is a small flat disc with a rim, unlike one that is on the board.
  private func number(_ step: SceneStep) -> some View {
    let isBlack = (square.disc ?? step.disc) == .black
    return ZStack {
      if square.disc == nil {
        Circle().fill(isBlack ? Color.black : Color.white).opacity(0.85)
        Circle().strokeBorder(Color.white.opacity(0.75), lineWidth: side * 0.03)
      } else if square.isLastMove && square.mark != .best {
        Circle().strokeBorder(Palette.lastMove, lineWidth: side * 0.06)
      }
      Text(step.label)
        .font(.system(size: side * 0.38, weight: .semibold, design: .rounded))
        .foregroundStyle(isBlack ? Color.white : Color.black)
        .lineLimit(1)
        .minimumScaleFactor(0.6)
    }
    .frame(width: side * 0.6, height: side * 0.6)
  }

  private var disc: some View {
    ZStack {
      if let color = square.disc {
        Disc(color: color)
          .shadow(color: Palette.shadow, radius: side * 0.03, y: side * 0.035)
          .padding(side * 0.09)
          .transition(AnyTransition.scale(scale: 0.7).combined(with: .opacity))
      }
    }
    .animation(reduceMotion ? nil : turn, value: square.disc)
  }

  private var turn: Animation {
    Animation.easeInOut(duration: DiscTurn.seconds).delay(DiscTurn.delay(of: square))
  }

  private func previewDisc(_ color: DiscColor) -> some View {
    let isPlaced = square.disc == nil
    return Disc(color: color).padding(side * (isPlaced ? 0.09 : 0.29)).opacity(isPlaced ? 0.75 : 1)
  }

  @ViewBuilder
  private func dot(for legal: SceneMove) -> some View {
    if let score = legal.score {
      Text(score)
        .font(.system(size: side * 0.32, weight: legal.isBest ? .bold : .medium, design: .rounded))
        .foregroundStyle(legal.isBest ? Color.black : Color.white)
        .lineLimit(1)
        .minimumScaleFactor(0.6)
        .frame(width: side * 0.8, height: side * 0.52)
        .background(legal.isBest ? Palette.bestMark : Color.clear, in: Capsule())
    } else {
      Circle().fill(Color.white.opacity(0.7)).frame(width: side * 0.24, height: side * 0.24)
    }
  }
}

/// Each mark has its own shape, and a dark edge that shows on felt and on either disc.
private struct CoachMark: View {
  let mark: SceneMark
  let side: CGFloat

  var body: some View {
    ZStack {
      outline.stroke(Color.black.opacity(0.55), style: stroke(width: side * 0.11))
      outline.stroke(color, style: stroke(width: side * 0.07))
    }
  }

  private var color: Color {
    switch mark {
    case .best: Palette.bestMark
    case .mistake: Palette.mistakeMark
    case .reply: Palette.replyMark
    case .focus: Color.white
    }
  }

  private var outline: Path {
    let square = CGRect(x: 0, y: 0, width: side, height: side)
    var path = Path()
    switch mark {
    case .best:
      path.addEllipse(in: square.insetBy(dx: side * 0.12, dy: side * 0.12))
    case .mistake:
      path.addLines([point(0.3, 0.3), point(0.7, 0.7)])
      path.addLines([point(0.7, 0.3), point(0.3, 0.7)])
    case .reply:
      path.addLines([point(0.5, 0.24), point(0.76, 0.7), point(0.24, 0.7)])
      path.closeSubpath()
    case .focus:
      path.addRect(square.insetBy(dx: side * 0.07, dy: side * 0.07))
    }
    return path
  }

  private func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint {
    CGPoint(x: x * side, y: y * side)
  }

  private func stroke(width: CGFloat) -> StrokeStyle {
    StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round)
  }
}
