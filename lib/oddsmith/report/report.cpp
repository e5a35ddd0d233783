#include "oddsmith/report/report.hpp"

#include <algorithm>

#include "oddsmith/report/formats/xml_escape.hpp"

namespace oddsmith {

// Each is the one function of a file in formats/.
// NOLINTNEXTLINE(readability-redundant-declaration): unless they are compiled together.
Writer writeText, writeCsv, writeJson, writeMarkdown, writeHtml, writeSvg, writeXlsx;

const std::vector<Format>& Format::all() {
  static const std::vector<Format> formats{
#ifndef __EMSCRIPTEN__  // The page saves none of these.
      {"text", {"", ".txt", ".text"}, Medium::Text, writeText},
#endif
      {"csv", {".csv"}, Medium::Spreadsheet, writeCsv},
#ifndef __EMSCRIPTEN__
      {"json", {".json"}, Medium::Data, writeJson},
      {"markdown", {".md", ".markdown"}, Medium::Table, writeMarkdown},
#endif
      {"html", {".html", ".htm"}, Medium::Page, writeHtml},
      {"svg", {".svg"}, Medium::Picture, writeSvg},
      {"xlsx", {".xlsx"}, Medium::Workbook, writeXlsx},
  };
  return formats;
}

Strings Format::names() {
  Strings names;
  for (const Format& format : all()) names.push_back(format.name);
  return names;
}

const Format& Format::named(std::string_view name) {
  const auto found = std::ranges::find(all(), normalName(name), &Format::name);
  if (found != all().end()) return *found;
  throw InputError("unknown format {}; {}", inQuotes(name), suggestion(name, names()));
}

const Format* Format::ofFile(const std::filesystem::path& path) {
  for (const Format& format : all()) {
    if (std::ranges::count(format.endings, lowerCase(path.extension().string())) > 0)
      return &format;
  }
  return nullptr;
}

void writeJunit(const Sink& out, const Check& check) {
  const CheckResults results = resultsOf(check);
  const std::string counts =
      fmt::format(R"(name="oddsmith" tests="{}" failures="{}" errors="0")", results.size(),
                  std::ranges::count_if(results, &CheckResult::isFailure));
  out(fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n<testsuite {0}>\n",
                  counts));
  for (const CheckResult& result : results) {
    out(fmt::format(R"(  <testcase classname="{}" name="{}">)", xmlEscaped(result.scenario),
                    xmlEscaped(result.subject())));
    if (result.isFailure()) {
      out(fmt::format(R"(<failure type="{0}" message="{1}">{2} {1}</failure>)",
                      result.verdictName(), xmlEscaped(joined(result.details(), "; ")),
                      xmlEscaped(result.origin)));
    }
    out("</testcase>\n");
  }
  out("</testsuite>\n</testsuites>\n");
}

}  // namespace oddsmith
