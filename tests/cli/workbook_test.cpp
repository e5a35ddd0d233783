// Those that need LibreOffice run only when asked for: oddsmith_tests --no-skip -ts=office

#include "harness/odds.hpp"
#include "harness/rosters.hpp"

namespace oddsmith::test {
namespace {

/// Writes the parts of a workbook under `book`, with a hidden sheet before Odds and Spare.
void writeParts(const Shell& shell, const std::string& rows) {
  shell.output("mkdir -p book/_rels book/xl/_rels");
  const std::string type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/";
  const auto link = [&](const std::string& id, const std::string& kind, const std::string& target) {
    return fmt::format(R"(<Relationship Id="{}" Type="{}{}" Target="{}"/>)", id, type, kind,
                       target);
  };
  shell.write(
      "book/_rels/.rels",
      "<Relationships>" + link("w", "officeDocument", "xl/workbook.xml") + "</Relationships>");
  shell.write("book/xl/_rels/workbook.xml.rels",
              "<Relationships>" + link("a", "worksheet", "odds.xml") +
                  link("b", "worksheet", "/xl/spare.xml") +
                  link("s", "sharedStrings", "strings.xml") + "</Relationships>");
  shell.write("book/xl/workbook.xml",
              R"(<workbook><sheets><sheet name="Old" state="hidden" r:id="b"/>)"
              R"(<sheet name="Odds" r:id="a"/><sheet name="Spare" r:id="b"/></sheets></workbook>)");
  shell.write("book/xl/strings.xml",
              "<sst><si><t>model</t></si><si><r><t>expres</t></r><r><t>sion</t></r></si>"
              "<si><t>dice</t></si></sst>");
  const auto sheet = [](const std::string& more) {
    return R"(<worksheet><sheetData><row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c></row>)" +
           more + "</sheetData></worksheet>";
  };
  shell.write("book/xl/odds.xml", sheet(rows));
  shell.write("book/xl/spare.xml",
              sheet(R"(<row r="3"><c r="B3" t="s"><v>2</v></c><c r="D3"><v>40</v></c></row>)"));
}

std::string rowWith(const std::string& cell) {
  return R"(<row r="5"><c r="B5" t="s"><v>2</v></c><c r="D5" )" + cell + "</c></row>";
}

constexpr const char* zipParts = "rm -f book.xlsx && cd book && zip -qr ../book.xlsx .";

TEST_CASE("workbook: shared and inline text and the saved values of formulas are read") {
  const Shell shell;
  const auto meanOf = [&](const std::string& cell, const std::string& sheet) {
    writeParts(shell, rowWith(cell));
    shell.output(zipParts);
    return figureIn(shell.results("run --exact book.xlsx" + sheet).at(0), "mean(total)");
  };
  CHECK(meanOf(R"(t="inlineStr"><is><t>2d6</t></is>)", "") == near(7));
  CHECK(meanOf(R"(t="str"><f>3&amp;"d6"</f><v>3d6</v>)", "") == near(10.5));
  CHECK(meanOf("><f>6*2</f><v>12</v>", "") == near(12));
  CHECK(meanOf("><v>12</v>", "#spare") == near(40));
  CHECK_HAS(shell.refusal("oddsmith run book.xlsx#Spar"), "did you mean 'Spare'?");
}

TEST_CASE("workbook: one that is damaged or huge is refused with its cause") {
  const Shell shell;
  const auto refusalWith = [&](const std::string& rows, const std::string& edit) {
    writeParts(shell, rows);
    shell.output(edit + " && " + zipParts);
    return shell.refusal("oddsmith run book.xlsx");
  };
  CHECK_HAS(refusalWith(rowWith(R"(t="e"><v>#REF!</v>)"), "true"), "#REF!");
  CHECK_HAS(refusalWith(rowWith("><f>6*2</f>"), "true"), "no saved value");
  CHECK_HAS(refusalWith(rowWith(R"(t="s"><v>99</v>)"), "true"), "damaged");
  CHECK_HAS(refusalWith("<row><c>", "true"), "damaged");
  CHECK_HAS(refusalWith("", "rm book/xl/odds.xml"), "damaged");
  CHECK_HAS(refusalWith("", "head -c 70000000 /dev/zero >>book/xl/odds.xml"), "64 MiB");
  CHECK_HAS(shell.refusal("head -c 300 book.xlsx >cut.xlsx; oddsmith run cut.xlsx"), "damaged");
  CHECK_HAS(shell.refusal(R"(printf '\320\317\021\340....' >old.xls; oddsmith run old.xls)"),
            ".xlsx");
}

TEST_CASE("workbook: a report replaces an earlier report, and no other workbook") {
  const Shell shell;
  writeParts(shell, rowWith("><v>12</v>"));
  shell.output(zipParts);
  const std::string before = shell.read("book.xlsx");
  CHECK_HAS(shell.refusal("oddsmith dice d6 --exact -o book.xlsx"), "book.xlsx");
  CHECK(shell.read("book.xlsx") == before);
  shell.output("oddsmith dice d6 --exact -o report.xlsx && cp report.xlsx first.xlsx");
  shell.output("oddsmith dice d8 --exact -o report.xlsx");
  CHECK(shell.read("report.xlsx") != shell.read("first.xlsx"));
}

void convert(const Shell& shell, const std::string& arguments) {
  shell.output("soffice -env:UserInstallation=\"file://$PWD/profile\" --headless " + arguments);
}

TEST_SUITE("office" * doctest::skip()) {
  TEST_CASE("a roster that LibreOffice saved gives the reference's figures") {
    const Armoury shell;
    shell.output(
        R"(sed '1s/.*/Our units\n\n\U&/; s/^Ogre,Wild,95/\nOgre,Wild,=90+5/' units.csv >untidy.csv)");
    convert(shell, "--convert-to xlsx units.csv untidy.csv");
    checkAgainstReference(shell, "units.xlsx");
    checkAgainstReference(shell, "untidy.xlsx");
  }

  TEST_CASE("LibreOffice reads a report's numbers as numbers, and its names as text") {
    const Armoury shell;
    shell.output("sed 's/^Ogre/=A1/' units.csv >named.csv");
    shell.output(pricing("named.csv") + " -o costs.xlsx");
    convert(shell, "--convert-to fods costs.xlsx");
    const std::string book = shell.read("costs.fods");
    CHECK_HAS(book, "<text:p>=A1</text:p>");
    CHECK_FALSE(has(book, "table:formula"));
    CHECK_HAS(book, R"(office:value-type="float" office:value="78.729778)");    // Its fair cost.
    CHECK_HAS(book, R"(office:value-type="float" office:value="0.715259705)");  // Knights on it.
    CHECK_HAS(book, "<calcext:color-scale>");
    CHECK_HAS(book, R"(table:name="Question")");
  }
}

}  // namespace
}  // namespace oddsmith::test
