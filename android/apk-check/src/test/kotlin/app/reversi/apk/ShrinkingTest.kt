package app.reversi.apk

import org.jf.dexlib2.AccessFlags
import org.jf.dexlib2.dexbacked.DexBackedDexFile
import org.jf.dexlib2.iface.ClassDef
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test

/** JNA works by name and by reflection, so R8 could break it without any error at build time. */
class ShrinkingTest {
    private val classes = Apk.entries.filterKeys { it.endsWith(".dex") }.values
        .flatMap { DexBackedDexFile(null, it).classes }
        .associateBy { it.type.removeSurrounding("L", ";").replace('/', '.') }

    @Test
    fun `the code has been shrunk`() = assertTrue("androidx.compose.material3.DatePickerKt" !in classes)

    @Test
    fun `what JNA's C code looks up is still there`() {
        val names =
            listOf(
                "Native",
                "Pointer",
                "Structure",
                "Structure\$ByValue",
                "Callback",
                "CallbackReference",
                "NativeMapped",
            )
        assertEquals(emptyList<String>(), names.map { "com.sun.jna.$it" } - classes.keys)
        assertTrue("peer" in classes.getValue("com.sun.jna.Pointer").fieldNames)
        assertTrue(classes.getValue("com.sun.jna.Native").methods.any { it.name == "fromNative" })
    }

    @Test
    fun `UniFFI's structures and callback keep their members`() {
        val buffer = classes.getValue("app.reversi.core.RustBuffer")
        assertTrue("${buffer.fieldNames}", buffer.fieldNames.containsAll(listOf("capacity", "len", "data")))
        assertTrue(buffer.annotations.any { it.type == "Lcom/sun/jna/Structure\$FieldOrder;" })
        assertTrue(
            classes.getValue("app.reversi.core.UniffiRustFutureContinuationCallback").methods.any {
                it.name ==
                    "callback"
            },
        )
    }

    @Test
    fun `the core exports every function that the bindings declare`() {
        val declared = classes.filterKeys { it.startsWith("app.reversi.core.") }.values
            .flatMap { it.methods }
            .filter { AccessFlags.NATIVE.isSet(it.accessFlags) }
            .map { it.name }
        assertTrue("$declared", "uniffi_reversi_app_fn_method_reversicore_send" in declared)
        for (core in NativeLibrary.all.filter { it.name == NativeLibrary.CORE }) {
            assertEquals(core.path, emptyList<String>(), declared - core.exports)
        }
    }

    private val ClassDef.fieldNames get() = fields.map { it.name }
}
