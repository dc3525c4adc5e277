import Foundation
import ReversiBindings

extension DeviceInfo {
  /// This device, with its saves in a folder of Application Support, which backups include.
  static func current(saveFolder: String) -> DeviceInfo {
    DeviceInfo(
      dataDir: URL.applicationSupportDirectory.appendingPathComponent(saveFolder).path,
      locale: Locale.preferredLanguages.first ?? "en",
      utcOffsetSeconds: Int32(TimeZone.current.secondsFromGMT()),
      shell: .ios
    )
  }
}
