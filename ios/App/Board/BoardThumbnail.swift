import ReversiBindings
import ReversiKit
import SwiftUI

/// A small picture of a position, with flat discs that stay clear at any size.
struct BoardThumbnail: View {
  let thumbnail: SceneThumbnail
  @Environment(\.felt) private var usualFelt

  var body: some View {
    GeometryReader { proxy in
      ZStack {
        EmptyBoard(
          geometry: BoardGeometry(thumbnailSide: proxy.size.width),
          felt: thumbnail.color.map(Felt.init) ?? usualFelt)
        Path(ellipses: thumbnail.discs(of: .black, side: proxy.size.width)).fill(Color.black)
        Path(ellipses: thumbnail.discs(of: .white, side: proxy.size.width)).fill(Color.white)
      }
    }
    .aspectRatio(1, contentMode: .fit)
    .accessibilityIgnoresInvertColors()
    .accessibilityHidden(true)
  }
}
