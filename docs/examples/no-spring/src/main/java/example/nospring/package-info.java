/** A program that compiles and runs with none of Spring's jars. */
package example.nospring;
