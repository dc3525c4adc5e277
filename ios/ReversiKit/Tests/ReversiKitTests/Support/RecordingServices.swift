import Foundation
import ReversiBindings
import ReversiKit

/// A phone that notes what it is asked to do.
@MainActor
final class RecordingServices: DeviceServices {
  var clipboard: String?
  private(set) var sounds: [SoundEffectKind] = []
  private(set) var haptics = 0
  private(set) var announcements: [String] = []
  private(set) var shared: [String] = []
  private(set) var backgroundTasks = 0
  /// Called as each background task ends, which is when iOS may freeze the app.
  var onSleep: () -> Void = {}

  func play(_ effect: SoundEffectKind) { sounds.append(effect) }
  func tapHaptic() { haptics += 1 }
  func announce(_ text: String) { announcements.append(text) }
  func copy(text: String) { clipboard = text }
  func share(text: String) { shared.append(text) }
  func clipboardText() -> String? { clipboard }

  func keepAwake() -> @MainActor () -> Void {
    backgroundTasks += 1
    return {
      self.backgroundTasks -= 1
      self.onSleep()
    }
  }

  nonisolated func withAccess(to url: URL, read: (URL) throws -> Data) throws -> Data {
    try read(url)
  }
}
