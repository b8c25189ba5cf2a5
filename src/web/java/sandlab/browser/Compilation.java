package sandlab.browser;

import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Tells TeaVM, while it compiles, which classes and methods to replace and which resources to include. */
public final class Compilation implements SubstitutionPolicy, ResourcesPolicy, ClassHolderTransformer {
    /** A class such as {@code Workers} is replaced by {@code WorkersInBrowser}, if that exists. */
    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(name -> name.startsWith("sandlab.") || name.startsWith("tools.jackson."))
                .simpleNameSuffix("InBrowser");
    }

    @Override
    public String[] supplyResources(Collection<? extends String> classNames) {
        return new String[] {"sandlab/io/catalogue.json"};
    }

    /** Gives a class of a library the methods that {@link Corrections} has for it. */
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().startsWith("sandlab.")) {
            type.getMethods().stream().filter(MethodHolder::hasProgram).forEach(Compilation::replaceDistinct);
        }
        String simpleName = type.getName().substring(type.getName().lastIndexOf('.') + 1);
        ClassReader corrections = !type.getName().startsWith("sandlab.")
                ? context.getHierarchy().getClassSource().get("sandlab.browser.Corrections$For" + simpleName)
                : null;
        if (corrections != null) {
            corrections.getMethods().stream()
                    .filter(method ->
                            method.getLevel() == AccessLevel.PUBLIC && method.hasModifier(ElementModifier.STATIC))
                    .forEach(method -> delegate(type, method, context));
        }
    }

    /** Makes a method call {@link Distinct} in place of a stream's own {@code distinct}. */
    private static void replaceDistinct(MethodHolder method) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call
                        && call.getMethod().getName().equals("distinct")
                        && call.getMethod().getClassName().startsWith("java.util.stream.")) {
                    ValueType stream = call.getMethod().getReturnType();
                    call.setMethod(new MethodReference(Distinct.class.getName(), "of", stream, stream));
                    call.setArguments(call.getInstance());
                    call.setInstance(null);
                    call.setType(InvocationType.SPECIAL);
                }
            }
        }
    }

    private static void delegate(ClassHolder type, MethodReader correction, ClassHolderTransformerContext context) {
        ValueType[] signature = correction.getSignature();
        boolean isStatic = correction.parameterCount() == 0 || !signature[0].isObject(type.getName());
        var method = new MethodHolder(
                correction.getName(), Arrays.copyOfRange(signature, isStatic ? 0 : 1, signature.length));
        method.setLevel(AccessLevel.PUBLIC);
        if (isStatic) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        Optional.ofNullable(type.getMethod(method.getDescriptor())).ifPresent(type::removeMethod);
        type.addMethod(method);
        ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
        var arguments = new ValueEmitter[correction.parameterCount()];
        // Variable 0 is "this", even in a static method.
        Arrays.setAll(arguments, i -> body.var(isStatic ? i + 1 : i, signature[i]));
        ValueEmitter result = body.invoke(correction.getReference(), arguments);
        if (correction.getResultType().equals(ValueType.VOID)) {
            body.exit();
        } else {
            result.returnValue();
        }
    }
}
