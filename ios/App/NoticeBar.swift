import ReversiBindings
import ReversiKit
import SwiftUI

/// Storage trouble, a confirmation or the progress of long work, under the navigation bar.
struct NoticeBar: View {
  @Environment(ReversiStore.self) private var store

  var body: some View {
    ZStack {
      if let notice = store.scene.notice {
        card(for: notice).transition(.opacity)
      }
    }
    // Not on the text, which changes many times a second while work is counted.
    .animation(.easeOut(duration: 0.2), value: store.scene.notice?.kind)
  }

  private func card(for notice: SceneNotice) -> some View {
    HStack(spacing: 10) {
      emblem(of: notice.kind).accessibilityHidden(true)
      Text(notice.text)
        .monospacedDigit()
        .padding(.vertical, 10)
        .frame(maxWidth: .infinity, alignment: .leading)
      Button {
        store.send(notice.dismiss.action)
      } label: {
        dismissFace(of: notice).frame(minWidth: 44, minHeight: 44).contentShape(Rectangle())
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

  @ViewBuilder
  private func emblem(of kind: SceneNoticeKind) -> some View {
    switch kind {
    case .confirmation: Image(systemName: "info.circle.fill").foregroundStyle(Palette.accent)
    case .warning:
      Image(systemName: "exclamationmark.triangle.fill").foregroundStyle(Palette.caution)
    case .progress: ProgressView()
    }
  }

  /// A cross would not say that the work stops too.
  @ViewBuilder
  private func dismissFace(of notice: SceneNotice) -> some View {
    switch notice.kind {
    case .confirmation, .warning: Image(systemName: "xmark")
    case .progress: Text(notice.dismiss.label).fontWeight(.semibold).padding(.horizontal, 14)
    }
  }
}
