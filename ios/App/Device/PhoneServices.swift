import Foundation
import ReversiBindings
import ReversiKit
import UIKit

/// Carries out the core's cues with UIKit.
@MainActor
final class PhoneServices: DeviceServices {
  private let sounds = SoundPlayer()
  private let haptics = UIImpactFeedbackGenerator(style: .light)

  func play(_ effect: SoundEffectKind) {
    Task { await sounds.play(effect) }
  }

  func tapHaptic() {
    haptics.impactOccurred()
  }

  func announce(_ text: String) {
    // At a low priority it waits its turn, so the computer's move does not cut off the player's.
    let queued = NSAttributedString(
      string: text,
      attributes: [.accessibilitySpeechAnnouncementPriority: UIAccessibilityPriority.low])
    UIAccessibility.post(notification: .announcement, argument: queued)
  }

  func copy(text: String) {
    UIPasteboard.general.string = text
  }

  func clipboardText() -> String? {
    UIPasteboard.general.string
  }

  func share(text: String) {
    let scenes = UIApplication.shared.connectedScenes.compactMap { $0 as? UIWindowScene }
    guard let window = scenes.first?.keyWindow, var presenter = window.rootViewController else {
      return
    }
    while let above = presenter.presentedViewController, !above.isBeingDismissed {
      presenter = above
    }
    let sheet = UIActivityViewController(activityItems: [text], applicationActivities: nil)
    // An iPad shows a popover, which must have an anchor.
    if let popover = sheet.popoverPresentationController {
      popover.sourceView = window
      popover.sourceRect = CGRect(x: window.bounds.midX, y: window.bounds.midY, width: 1, height: 1)
      popover.permittedArrowDirections = []
    }
    presenter.present(sheet, animated: true)
  }

  func keepAwake() -> @MainActor () -> Void {
    let task = RunningInBackground()
    return { task.end() }
  }

  nonisolated func withAccess(to url: URL, read: (URL) throws -> Data) throws -> Data {
    let isScoped = url.startAccessingSecurityScopedResource()
    defer {
      if isScoped { url.stopAccessingSecurityScopedResource() }
    }
    // Coordination makes a file provider fetch a file that is only in the cloud.
    var result: Result<Data, any Error> = .failure(CocoaError(.fileReadUnknown))
    NSFileCoordinator().coordinate(readingItemAt: url, options: [], error: nil) { local in
      result = Result { try read(local) }
    }
    return try result.get()
  }
}

/// A background task that ends once: when the work is done, or when iOS runs out of patience.
@MainActor
private final class RunningInBackground {
  private var id = UIBackgroundTaskIdentifier.invalid

  init() {
    id = UIApplication.shared.beginBackgroundTask(withName: "Save") { self.end() }
  }

  func end() {
    guard id != .invalid else { return }
    UIApplication.shared.endBackgroundTask(id)
    id = .invalid
  }
}
