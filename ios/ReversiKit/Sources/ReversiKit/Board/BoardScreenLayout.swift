import Foundation
import ReversiBindings

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The sizes of a board screen's parts.
///
/// They follow from the window and the text size and never from what is on show, so nothing moves
/// when a banner, a hint or another set of buttons appears.
public struct BoardScreenLayout: Equatable, Sendable {
  /// What a screen's panel must show without scrolling. On a short screen the board gives way.
  public enum PanelNeed: CaseIterable, Sendable {
    case banner, explanation, explanationAndTimeline

    /// None of this changes while a screen is open.
    public init(of screen: SceneBoardScreen, isGameInPlay: Bool) {
      let study: Self = screen.timeline == nil ? .explanation : .explanationAndTimeline
      self = isGameInPlay ? .banner : study
    }
  }

  /// The space between parts.
  public static let gap: CGFloat = 6
  public static let graphHeight: CGFloat = 56
  public static let stripHeight: CGFloat = 44

  /// Whether the other parts stand beside the board, not above and below it.
  public let isSideBySide: Bool
  public let boardSide: CGFloat
  /// The size of the column that holds the other parts, and the board too when they are stacked.
  public let column: CGSize
  public let chipsHeight: CGFloat
  /// Zero where the status joins the panel: at the largest text sizes, where it needs to wrap, and
  /// where a timeline leaves it no room.
  public let statusHeight: CGFloat
  /// Zero on a screen without a timeline.
  public let timelineHeight: CGFloat
  /// Whether the strip of moves stays in view with the graph. In a short window it joins the panel.
  public let isStripPinned: Bool
  public let controlsHeight: CGFloat

  /// - Parameters:
  ///   - size: The safe area.
  ///   - textScale: The size of body text, where 1 is the default.
  public init(size: CGSize, textScale: CGFloat, panel: PanelNeed) {
    let isHugeText = textScale > 1.45
    let scale = min(max(textScale, 1), 1.45)
    chipsHeight = 42 * scale
    let hasTimeline = panel == .explanationAndTimeline
    statusHeight = isHugeText || (hasTimeline && size.height < 700 * scale) ? 0 : 42 * scale
    isStripPinned = hasTimeline && size.height >= 620
    timelineHeight = (hasTimeline ? Self.graphHeight : 0) + (isStripPinned ? Self.stripHeight : 0)
    controlsHeight = isHugeText ? 56 : 52 * scale
    isSideBySide = size.width > size.height * 1.15

    if isSideBySide {
      let narrowestColumn: CGFloat = 280 * scale
      let beside = max(size.width - narrowestColumn - 3 * Self.gap, size.width / 2)
      boardSide = max(min(size.height - 2 * Self.gap, beside), 0)
      column = CGSize(
        width: max(min(size.width - boardSide - 3 * Self.gap, 460 * scale), 0),
        height: max(boardSide, min(size.height - 2 * Self.gap, hasTimeline ? 620 : 480)))
    } else {
      let isRoomy = panel != .banner || isHugeText || size.width > 500
      let shortestPanel = (hasTimeline ? 200 : isRoomy ? 140 : 60) * scale
      let timeline = hasTimeline ? timelineHeight + Self.gap : 0
      let bars = chipsHeight + statusHeight + timeline + controlsHeight
      let others = bars + shortestPanel + 5 * Self.gap
      let width = max(size.width - 2 * Self.gap, 0)
      boardSide = min(width, max(size.height - others, size.height * 0.4))
      column = CGSize(
        width: min(width, max(boardSide, 460)), height: max(size.height - Self.gap, 0))
    }
  }
}
