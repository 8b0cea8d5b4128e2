<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Names are not checked: the API's are CUDA's. -->
<module name="Checker">
    <property name="charset" value="UTF-8"/>
    <module name="FileTabCharacter"/>
    <module name="NewlineAtEndOfFile"/>
    <module name="LineLength">
        <property name="max" value="120"/>
        <property name="ignorePattern" value="^import |https://"/>
    </module>
    <!-- Some of NVIDIA's names leave the generator no place to break a line. -->
    <module name="SuppressionSingleFilter">
        <property name="checks" value="LineLength"/>
        <property name="files" value="[\\/]generated[\\/]"/>
    </module>
    <module name="RegexpSingleline">
        <property name="format" value="\s+$"/>
        <property name="message" value="Trailing white space."/>
    </module>

    <module name="TreeWalker">
        <module name="Indentation">
            <property name="basicOffset" value="4"/>
        </module>
        <module name="LeftCurly"/>
        <module name="RightCurly"/>
        <module name="NeedBraces"/>
        <module name="OneStatementPerLine"/>
        <module name="WhitespaceAfter"/>
        <module name="ModifierOrder"/>
        <module name="ArrayTypeStyle"/>
        <module name="UpperEll"/>

        <module name="AvoidStarImport"/>
        <module name="RedundantImport"/>
        <module name="UnusedImports"/>

        <module name="EmptyStatement"/>
        <module name="EqualsHashCode"/>
        <module name="StringLiteralEquality"/>
        <module name="UnusedLocalVariable"/>

        <module name="MissingJavadocType"/>
        <module name="MissingJavadocMethod"/>
        <module name="JavadocVariable">
            <property name="accessModifiers" value="public"/>
        </module>
        <module name="SuppressionXpathSingleFilter">
            <property name="checks" value="MissingJavadoc|JavadocVariable"/>
            <property name="files" value="[\\/](tests[\\/]java|examples|benchmarks)[\\/]"/>
        </module>
    </module>
</module>
