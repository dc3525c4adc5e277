package app.reversi.apk

import net.fornwall.jelf.ElfFile
import net.fornwall.jelf.ElfSegment
import net.fornwall.jelf.ElfSymbol

/** A shared library in the APK, at `lib/ABI/NAME`. */
class NativeLibrary(val path: String) {
    private val elf = ElfFile.from(Apk.entries.getValue(path))
    private val symbols = elf.dynamicSymbolTableSection.symbols.filter { !it.name.isNullOrEmpty() }

    val abi = path.split('/')[1]
    val name = path.substringAfterLast('/')
    val needed: List<String> = elf.dynamicSection.neededLibraries
    val exports = symbols.filter { it.st_shndx.toInt() != 0 }.map { it.name }.toSet()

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
        }.map(::NativeLibrary).ifEmpty { error("The APK has no library") }
    }
}
