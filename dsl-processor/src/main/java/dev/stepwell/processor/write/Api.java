package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;

/** The classes that generated code uses. The processor does not have the runtime on its own class path. */
final class Api {
    private static final String RUNTIME = "dev.stepwell.runtime";
    private static final String ENGINE = RUNTIME + ".engine";

    static final ClassName FLOW_EXCEPTION = ClassName.get(RUNTIME, "FlowException");
    static final ClassName RUN_HANDLE = ClassName.get(RUNTIME, "RunHandle");
    static final ClassName RUN_OPTIONS = ClassName.get(RUNTIME, "RunOptions");
    static final ClassName ABSTRACT_FLOW = ClassName.get(ENGINE, "AbstractFlow");
    static final ClassName CALL = ClassName.get(ENGINE, "Call");
    static final ClassName CALL_FLOW = ClassName.get(ENGINE, "CallFlow");
    static final ClassName CALL_NODE = ClassName.get(ENGINE, "CallNode");
    static final ClassName FLOW_RESULT = ClassName.get(ENGINE, "FlowResult");
    static final ClassName LOOP_NODE = ClassName.get(ENGINE, "LoopNode");
    static final ClassName NOT_RUN = ClassName.get(ENGINE, "NotRun");
    static final ClassName REPEAT_NODE = ClassName.get(ENGINE, "RepeatNode");
    static final ClassName SCOPE = ClassName.get(ENGINE, "Scope");
    static final ClassName WIRING = ClassName.get(ENGINE, "Wiring");
    static final ClassName VOID = ClassName.get(Void.class);

    private Api() {}
}
