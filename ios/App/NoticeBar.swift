import ReversiBindings
import ReversiKit
import SwiftUI

/// Storage trouble or a short confirmation, floating under the navigation bar.
struct NoticeBar: View {
  @Environment(ReversiStore.self) private var store

  var body: some View {
    ZStack {
      if let notice = store.view.notice {
        card(for: notice).transition(.opacity)
      }
    }
    .animation(.easeOut(duration: 0.2), value: store.view.notice)
  }

  private func card(for notice: NoticeView) -> some View {
    HStack(spacing: 10) {
      Image(systemName: notice.isWarning ? "exclamationmark.triangle.fill" : "info.circle.fill")
        .foregroundStyle(notice.isWarning ? Palette.caution : Palette.accent)
        .accessibilityHidden(true)
      Text(notice.text)
        .padding(.vertical, 10)
        .frame(maxWidth: .infinity, alignment: .leading)
      Button {
        store.send(notice.dismiss.action)
      } label: {
        Image(systemName: "xmark").frame(width: 44, height: 44).contentShape(Rectangle())
      }
      .accessibilityLabel(Text(notice.dismiss.label))
    }
    .font(.subheadline)
    .dynamicTypeSize(...DynamicTypeSize.accessibility2)
    .padding(.leading, 14)
    .background {
      Palette.cardShape.fill(Palette.card).shadow(color: Palette.shadow, radius: 8, y: 2)
    }
    .frame(maxWidth: 520)
    .padding(.horizontal, 12)
  }
}
