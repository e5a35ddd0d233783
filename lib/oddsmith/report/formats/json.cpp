#include "oddsmith/report/formats/writer.hpp"

namespace oddsmith {

/// One object a line, so that a large sweep is never held as one document.
void writeJson(const Sink& out, const Document& document, const Style& /*style*/) {
  out(R"({"format": 1)");
  for (const Document::Block& block : document.blocks) {
    const auto& records = std::get<Records>(block);
    out(", \"" + records.name + "\": [");
    std::string_view separator = "\n";
    records.objects([&](std::string_view object) {
      out(std::exchange(separator, ",\n"));
      out(object);
    });
    out("\n]");
  }
  out("}\n");
}

}  // namespace oddsmith
