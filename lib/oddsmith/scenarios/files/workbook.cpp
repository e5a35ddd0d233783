// Reads SpreadsheetML (ECMA-376, part 1, section 18): a zip archive of XML parts.

#include "oddsmith/scenarios/files/workbook.hpp"

#include "oddsmith/support/errors.hpp"

#ifdef ODDSMITH_WORKBOOKS

#include <minizip/unzip.h>

#include <cstring>
#include <pugixml.hpp>

#include "oddsmith/support/numbers.hpp"
#include "oddsmith/support/problems.hpp"
#include "oddsmith/support/unicode.hpp"

namespace oddsmith::files {
namespace {

[[noreturn]] void refuseAsDamaged(std::string_view cause) {
  throw InputError("this workbook is damaged: {}; save it again as .xlsx or as CSV", cause);
}

/// A zip archive in memory.
class Archive {
 public:
  explicit Archive(std::string_view bytes) : bytes_(bytes) {
    zlib_filefunc64_def access{
        [](void* self, const void* /*name*/, int /*mode*/) { return self; },
        [](void* self, void* /*stream*/, void* out, uLong size) {
          return static_cast<Archive*>(self)->copyTo(out, size);
        },
        nullptr,
        [](void* self, void* /*stream*/) { return static_cast<Archive*>(self)->position_; },
        [](void* self, void* /*stream*/, ZPOS64_T offset, int from) {
          return static_cast<Archive*>(self)->seek(offset, from);
        },
        [](void* /*self*/, void* /*stream*/) { return 0; },
        [](void* /*self*/, void* /*stream*/) { return 0; },
        this};
    zip_ = unzOpen2_64("", &access);
    if (zip_ == nullptr) refuseAsDamaged("it is no zip archive, or it is cut short");
  }
  ~Archive() { unzClose(zip_); }
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;

  /// Empty if there is no such part.
  std::string read(const std::string& part) {
    constexpr int inAnyCase = 2;
    unz_file_info64 info{};
    if (unzLocateFile(zip_, part.c_str(), inAnyCase) != UNZ_OK) return "";
    const bool opens =
        unzGetCurrentFileInfo64(zip_, &info, nullptr, 0, nullptr, 0, nullptr, 0) == UNZ_OK &&
        unzOpenCurrentFile(zip_) == UNZ_OK;
    if (info.uncompressed_size > maxFileBytes)
      throw InputError(
          "a part of this workbook unpacks to over {} MiB, which is the limit; save the sheet "
          "alone, or as CSV",
          maxFileBytes >> 20U);
    std::string text(info.uncompressed_size, '\0');
    if (!opens ||
        unzReadCurrentFile(zip_, text.data(), static_cast<unsigned>(text.size())) !=
            std::ssize(text) ||
        unzCloseCurrentFile(zip_) != UNZ_OK)
      refuseAsDamaged(inQuotes(printable(part)) + " cannot be unpacked");
    return text;
  }

 private:
  uLong copyTo(void* out, uLong size) {
    const std::size_t copied = bytes_.copy(static_cast<char*>(out), size, position_);
    position_ += copied;
    return static_cast<uLong>(copied);
  }

  long seek(ZPOS64_T offset, int from) {  // NOLINT(google-runtime-int): minizip's type.
    offset += from == ZLIB_FILEFUNC_SEEK_CUR   ? position_
              : from == ZLIB_FILEFUNC_SEEK_END ? bytes_.size()
                                               : 0;
    if (offset > bytes_.size()) return -1;
    position_ = offset;
    return 0;
  }

  std::string_view bytes_;
  ZPOS64_T position_ = 0;
  unzFile zip_;
};

/// Writers differ in their prefixes for namespaces.
std::string_view localName(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<pugi::xml_node> childrenOf(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node child : parent) {
    if (localName(child.name()) == name) found.push_back(child);
  }
  return found;
}

pugi::xml_node childOf(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return localName(child.name()) == name; });
}

/// One part, which may be missing.
struct Part {
  Part(Archive& archive, const std::string& name) : text(archive.read(name)) {
    if (!text.empty() &&
        !xml.load_buffer_inplace(text.data(), text.size(),
                                 pugi::parse_default | pugi::parse_ws_pcdata_single))
      refuseAsDamaged(inQuotes(printable(name)) + " is not well-formed XML");
  }
  pugi::xml_node root() const { return xml.document_element(); }

  std::string text;
  pugi::xml_document xml;
};

/// Plain, or in runs of different fonts.
std::string richTextOf(pugi::xml_node node) {
  std::string text = childOf(node, "t").child_value();
  for (const pugi::xml_node run : childrenOf(node, "r")) text += childOf(run, "t").child_value();
  return replaced(text, "_x000D_", "");
}

enum class Shown : std::uint8_t { AsNumber, AsPercentage, AsDate };

Shown shownBy(std::string_view format) {
  std::string codes;  // Without literal text, colours and locales.
  for (std::size_t i = 0; i < format.size(); ++i) {
    if (format[i] == '"' || format[i] == '[') {
      i = std::min(format.find(format[i] == '"' ? '"' : ']', i + 1), format.size());
    } else if (format[i] == '\\' || format[i] == '_' || format[i] == '*') {
      ++i;
    } else {
      codes += format[i];
    }
  }
  if (codes.find('%') != std::string::npos) return Shown::AsPercentage;
  return lowerCase(codes).find_first_of("dmyhs") == std::string::npos ? Shown::AsNumber
                                                                      : Shown::AsDate;
}

class Workbook {
 public:
  explicit Workbook(std::string_view bytes) : archive_(bytes) {
    const auto main = targetsOf("_rels/.rels", "", "/officeDocument");
    if (main.empty()) throw InputError("this is no .xlsx workbook; save it as one, or as CSV");
    path_ = main.begin()->second;
  }

  std::vector<Record> rowsOf(const std::string& wanted) {
    const Part sheet(archive_, partOfSheet(wanted));
    if (localName(sheet.root().name()) != "worksheet") refuseAsDamaged("the sheet is missing");
    readStrings();
    readStyles();
    std::vector<Record> records;
    int line = 0;
    for (const pugi::xml_node row : childrenOf(childOf(sheet.root(), "sheetData"), "row")) {
      line = std::clamp(row.attribute("r").as_int(line + 1), 0, INT32_MAX - 1);
      if (Strings cells = cellsOf(row); !cells.empty()) records.push_back({line, std::move(cells)});
    }
    return records;
  }

 private:
  /// By their identifiers: the parts of one type that a part refers to.
  std::map<std::string, std::string> targetsOf(const std::string& relations,
                                               const std::filesystem::path& folder,
                                               std::string_view type) {
    std::map<std::string, std::string> targets;
    const Part part(archive_, relations);
    for (const pugi::xml_node each : childrenOf(part.root(), "Relationship")) {
      const std::string target = printable(each.attribute("Target").value());
      if (std::string_view(each.attribute("Type").value()).ends_with(type))
        targets[each.attribute("Id").value()] =
            target.starts_with('/') ? target.substr(1)
                                    : (folder / target).lexically_normal().generic_string();
    }
    return targets;
  }

  std::map<std::string, std::string> partsOfType(std::string_view type) {
    const std::filesystem::path folder = path_.parent_path();
    return targetsOf((folder / "_rels" / path_.filename()).generic_string() + ".rels", folder,
                     type);
  }

  std::string partOfSheet(const std::string& wanted) {
    const Part book(archive_, path_.generic_string());
    if (localName(book.root().name()) != "workbook")
      throw InputError("this is no .xlsx workbook; save it as one, or as CSV");
    const auto parts = partsOfType("/worksheet");
    Strings names;
    for (const pugi::xml_node sheet : childrenOf(childOf(book.root(), "sheets"), "sheet")) {
      const auto id = sheet.find_attribute(
          [](pugi::xml_attribute each) { return localName(each.name()) == "id"; });
      const auto part = parts.find(id.value());
      if (part == parts.end()) continue;  // It is a chart.
      const bool isVisible =
          std::string_view(sheet.attribute("state").as_string("visible")) == "visible";
      const std::string& name = names.emplace_back(printable(sheet.attribute("name").value()));
      if (wanted.empty() ? isVisible : normalName(name) == normalName(wanted)) return part->second;
    }
    if (wanted.empty()) refuseAsDamaged("it has no sheet");
    throw InputError("there is no sheet {}; {}", inQuotes(wanted), suggestion(wanted, names));
  }

  void readStrings() {
    const auto parts = partsOfType("/sharedStrings");
    if (parts.empty()) return;
    const Part part(archive_, parts.begin()->second);
    for (const pugi::xml_node each : childrenOf(part.root(), "si"))
      strings_.push_back(richTextOf(each));
  }

  void readStyles() {
    const auto parts = partsOfType("/styles");
    if (parts.empty()) return;
    const Part part(archive_, parts.begin()->second);
    // The formats that every workbook has (section 18.8.30).
    std::map<int, Shown> formats{{9, Shown::AsPercentage}, {10, Shown::AsPercentage}};
    for (const int id : {14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47})
      formats[id] = Shown::AsDate;
    for (const pugi::xml_node each : childrenOf(childOf(part.root(), "numFmts"), "numFmt"))
      formats[each.attribute("numFmtId").as_int()] = shownBy(each.attribute("formatCode").value());
    for (const pugi::xml_node each : childrenOf(childOf(part.root(), "cellXfs"), "xf"))
      styles_.push_back(formats[each.attribute("numFmtId").as_int()]);
  }

  Strings cellsOf(pugi::xml_node row) {
    constexpr std::size_t mostColumns = 16'384;
    Strings cells;
    std::size_t column = 0;  // From 1.
    for (const pugi::xml_node cell : childrenOf(row, "c")) {
      const std::string_view place = cell.attribute("r").value();
      column = place.empty() ? column + 1 : 0;
      for (std::size_t i = 0; i < place.size() && isLetter(place[i]) && column <= mostColumns; ++i)
        column = column * 26 + static_cast<std::size_t>(place[i] & 0x1F);
      if (column == 0 || column > mostColumns) refuseAsDamaged("a cell has no place");
      const std::string text(trimmed(textOf(cell)));
      if (text.empty()) continue;
      // One long shared string could stand in a million cells.
      bytes_ += text.size() + sizeof(std::string) * (std::max(column, cells.size()) - cells.size());
      if (bytes_ > 4 * maxFileBytes)
        throw InputError("this sheet has too many cells, or too much text; split it");
      cells.resize(std::max(cells.size(), column));
      cells[column - 1] = printable(text, "\n\t");
    }
    return cells;
  }

  std::string textOf(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").value();
    std::string value = childOf(cell, "v").child_value();
    if (type == "inlineStr") return richTextOf(childOf(cell, "is"));
    if (value.empty() && type != "str" && !childOf(cell, "f").empty())
      throw InputError(
          "the formula in {} has no saved value; open the workbook in a spreadsheet, and save it",
          printable(cell.attribute("r").as_string("a cell")));
    if (value.empty() || type == "str" || type == "e") return value;
    if (type == "b") return value == "1" ? "TRUE" : "FALSE";
    if (type == "s") {
      const auto index = static_cast<std::size_t>(readInteger(value).value_or(-1));
      if (index >= strings_.size()) refuseAsDamaged("a cell's text is missing");
      return strings_[index];
    }
    const std::size_t style = cell.attribute("s").as_uint();
    const Shown shown = style < styles_.size() ? styles_[style] : Shown::AsNumber;
    const auto number = readDecimal(value);
    // A date is a count of days, and was typed as something else, such as 1-6.
    if (shown == Shown::AsDate || !number) return "(a date or a time; format the column as text)";
    return shown == Shown::AsPercentage ? fmt::format("{:.15g}%", *number * 100)
                                        : fmt::format("{:.15g}", *number);
  }

  Archive archive_;
  std::filesystem::path path_;
  Strings strings_;
  std::vector<Shown> styles_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::vector<Record> readWorkbook(std::string_view bytes, const std::string& sheet) {
  if (startsAsWorkbook(bytes) && !bytes.starts_with("PK"))
    throw InputError(
        "this is an old .xls workbook, or it has a password; save it as .xlsx without one, or as "
        "CSV");
  return Workbook(bytes).rowsOf(sheet);
}

bool isOwnWorkbook(std::string_view bytes) {
  bool isOwn = false;
  Problems().attempt("", [&] {
    Archive archive(bytes);
    const Part properties(archive, "docProps/core.xml");
    isOwn = std::string_view(childOf(properties.root(), "lastModifiedBy").child_value()) ==
                "oddsmith" &&
            archive.read("docProps/app.xml").find("LibreOffice") == std::string::npos;
  });
  return isOwn;
}

}  // namespace oddsmith::files

#else

namespace oddsmith::files {

std::vector<Record> readWorkbook(std::string_view /*bytes*/, const std::string& /*sheet*/) {
  throw InputError("workbooks are read only on the command line; save the sheet as CSV");
}

bool isOwnWorkbook(std::string_view /*bytes*/) { return false; }

}  // namespace oddsmith::files

#endif
