import ReversiBindings

/// A page's rows, grouped as in the Settings app.
public struct PageSection: Equatable, Sendable {
  public private(set) var heading: String?
  /// Text that leads into a group of controls, drawn above the group.
  public private(set) var introduction: [String] = []
  public private(set) var rows: [SceneRow] = []
  /// Text that follows a group of controls, drawn below the group.
  public private(set) var footnotes: [String] = []

  /// Each heading starts a section, and a row of buttons stands in one of its own.
  public static func sections(of rows: [SceneRow]) -> [PageSection] {
    var sections: [PageSection] = []
    var current = PageSection()
    for row in rows {
      if case .heading(let text) = row {
        sections.append(current)
        current = PageSection(heading: text)
      } else if case .buttons = row {
        if !current.rows.isEmpty {
          sections.append(current)
          current = PageSection()
        }
        current.rows = [row]
        sections.append(current)
        current = PageSection()
      } else {
        current.rows.append(row)
      }
    }
    return (sections + [current]).filter { $0 != PageSection() }.map { $0.settingTextApart() }
  }

  private func settingTextApart() -> PageSection {
    guard !rows.allSatisfy(\.isProse) else { return self }
    var section = self
    while case .paragraph(let text) = section.rows.first {
      section.introduction.append(text)
      section.rows.removeFirst()
    }
    while case .paragraph(let text) = section.rows.last {
      section.footnotes.insert(text, at: 0)
      section.rows.removeLast()
    }
    return section
  }
}

extension SceneRow {
  /// Whether the row is part of running text, which no separator should cut.
  public var isProse: Bool {
    switch self {
    case .heading, .paragraph, .diagram: true
    case .switch, .choice, .link, .record, .meter, .buttons: false
    }
  }

  /// Whether the row is the current one of its list.
  public var isSelected: Bool {
    if case .link(let link) = self { link.isSelected } else { false }
  }
}
