package app.reversi.dex

import org.objectweb.asm.ClassVisitor
import org.objectweb.asm.ClassWriter
import org.objectweb.asm.Opcodes

private const val VERSION_OFFSET = 7

/**
 * Writes a class that has no stack frames, as dex has none. ASM sizes such a stack only for Java 6, while default
 * methods need Java 8, so the version is raised afterwards.
 */
class FramelessWriter(private val writer: ClassWriter = ClassWriter(ClassWriter.COMPUTE_MAXS)) :
    ClassVisitor(Opcodes.ASM9, writer) {
    override fun visit(
        version: Int,
        access: Int,
        name: String,
        signature: String?,
        parent: String?,
        interfaces: Array<String>?,
    ) = super.visit(Opcodes.V1_6, access, name, signature, parent, interfaces)

    fun toByteArray(): ByteArray = writer.toByteArray().also { it[VERSION_OFFSET] = Opcodes.V1_8.toByte() }
}
