import Foundation
import ReversiBindings

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Where the parts of a page go, for a window and a text size.
public struct PageLayout: Equatable, Sendable {
  private static let readableWidth: CGFloat = 680
  private static let margin: CGFloat = 14

  /// The width of the rows.
  public let width: CGFloat
  /// Choices rule what a tap on a row does, so where they cannot stay in view they come first.
  public let leadingChoices: [SceneRow]
  public let pinnedChoices: [SceneRow]
  /// The rest of the footer, which follows the rows.
  public let ending: [SceneRow]

  public init(footer: [SceneRow], size: CGSize, textScale: CGFloat) {
    width = max(min(size.width - 2 * Self.margin, Self.readableWidth), 0)
    let isChoice = { (row: SceneRow) in if case .choice = row { true } else { false } }
    let (choices, hasRoom) = (footer.filter(isChoice), size.height >= 500 * textScale)
    leadingChoices = hasRoom ? [] : choices
    pinnedChoices = hasRoom ? choices : []
    ending = footer.filter { !isChoice($0) }
  }
}

extension [SceneTile] {
  /// As many columns as fit, or fewer if that needs no more rows.
  public func columnCount(width: CGFloat, textScale: CGFloat) -> Int {
    let areSamples = allSatisfy { $0.thumbnail?.color != nil }
    let areBoards = !areSamples && contains { $0.thumbnail != nil }
    let narrowest =
      areBoards ? Swift.max(98, 70 * textScale) : (areSamples ? 64 : 92) * textScale
    let most = Swift.max(Int(width / narrowest), 1)
    // A few boards keep the size that they would have among many.
    if areBoards || isEmpty { return most }
    let rows = (count + most - 1) / most
    return (count + rows - 1) / rows
  }
}
