import ReversiBindings
import ReversiKit
import SwiftUI

/// A page, as a grouped list.
struct PageList: View {
  let rows: [SceneRow]

  private static let readableWidth: CGFloat = 680

  var body: some View {
    GeometryReader { proxy in
      let margin = (proxy.size.width - Self.readableWidth) / 2
      List {
        ForEach(Array(PageSection.sections(of: rows).enumerated()), id: \.offset) { item in
          group(item.element)
        }
      }
      .listStyle(.insetGrouped)
      .contentMargins(.horizontal, margin > 20 ? margin : nil, for: .scrollContent)
    }
  }

  private func group(_ section: PageSection) -> some View {
    Section {
      ForEach(Array(section.rows.enumerated()), id: \.offset) { item in
        cell(item.element)
      }
    } header: {
      if section.heading != nil || !section.introduction.isEmpty {
        header(of: section)
      }
    } footer: {
      if !section.footnotes.isEmpty {
        Text(section.footnotes.joined(separator: "\n\n")).foregroundStyle(Palette.quietText)
      }
    }
  }

  private func header(of section: PageSection) -> some View {
    VStack(alignment: .leading, spacing: 6) {
      if let heading = section.heading {
        RowContent(row: .heading(text: heading))
      }
      ForEach(Array(section.introduction.enumerated()), id: \.offset) { item in
        Text(item.element).font(.subheadline).foregroundStyle(Palette.quietText)
      }
    }
    .textCase(nil)
  }

  @ViewBuilder
  private func cell(_ row: SceneRow) -> some View {
    if case .buttons = row {
      RowContent(row: row).listRowInsets(EdgeInsets()).listRowBackground(Color.clear)
    } else {
      RowContent(row: row)
        .listRowSeparator(row.isProse ? .hidden : .automatic)
        .listRowBackground(row.isSelected ? Palette.selection : nil)
    }
  }
}
