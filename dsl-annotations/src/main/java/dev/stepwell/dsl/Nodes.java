package dev.stepwell.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a service class whose {@link Step} methods are unrelated calls. Instead of a flow, {@code <Name>Nodes} is
 * generated, with one node class per step. Whatever a step reads is an argument of its node's {@code run}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Nodes {}
