package app.reversi.apk

import net.fornwall.jelf.ElfFile
import net.fornwall.jelf.ElfNoteSection
import net.fornwall.jelf.ElfSegment
import net.fornwall.jelf.ElfSymbol

/** A shared library for the APK's `lib/ABI/NAME`. */
class NativeLibrary(val path: String, bytes: ByteArray = Apk.entries.getValue(path)) {
    private val elf = ElfFile.from(bytes)
    private val symbols = elf.dynamicSymbolTableSection.symbols.filter { !it.name.isNullOrEmpty() }

    val abi = path.split('/')[1]
    val name = path.substringAfterLast('/')
    val needed: List<String> = elf.dynamicSection.neededLibraries
    val exports = symbols.filter { it.st_shndx.toInt() != 0 }.map { it.name }.toSet()

    val buildId = (elf.firstSectionByName(".note.gnu.build-id") as ElfNoteSection?)?.descriptorBytes()?.toHexString()

    /** The names that a crash report can be read with. */
    val debugSymbols get() = elf.symbolTableSection?.symbols.orEmpty().mapNotNull { it.name }

    /** A weak import may be missing: the library checks for it before it calls it. */
    val requiredImports = symbols.filter {
        it.st_shndx.toInt() == 0 && it.binding != ElfSymbol.BINDING_WEAK
    }.map { it.name }

    val segmentAlignments = (0..<elf.e_phnum).map(elf::getProgramHeader).filter {
        it.p_type == ElfSegment.PT_LOAD
    }.map { it.p_align }

    companion object {
        const val CORE = "libreversi_core.so"

        val all = Apk.entries.keys.filter {
            it.startsWith("lib/")
        }.map { NativeLibrary(it) }.ifEmpty { error("The APK has no library") }
    }
}
