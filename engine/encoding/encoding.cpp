#include "engine/encoding/encoding.hpp"

#include <iconv.h>
#ifdef GAMBETA_UCHARDET
#include <uchardet.h>
#endif

#include <algorithm>
#include <memory>

#include "variants/board/input_error.hpp"

namespace gambeta {

std::string to_utf8(std::string_view bytes, const char* encoding, std::size_t unit) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) throw InputError(Message("file.no_encoding", encoding));
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);
  std::string input(bytes);
  std::string text(3 * input.size(), '\0');
  char* in = input.data();
  char* out = text.data();
  for (std::size_t left = input.size(), room = text.size();
       iconv(converter.get(), &in, &left, &out, &room), left > 0;) {
    out += std::string_view("\uFFFD").copy(out, 3);
    room -= 3;
    in += std::min(left, unit);
    left -= std::min(left, unit);
  }
  text.resize(static_cast<std::size_t>(out - text.data()));
  return text;
}

bool is_utf8(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; }) || to_utf8(bytes, "UTF-8") == bytes;
}

std::string as_utf8(std::string_view bytes) {
  return is_utf8(bytes) ? std::string(bytes) : to_utf8(bytes, code_page_of(bytes).c_str());
}

std::string code_page_of([[maybe_unused]] std::string_view bytes) {
#ifdef GAMBETA_UCHARDET
  const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  // A few names are enough to tell Cyrillic from Latin, but not one Latin code page from another.
  if (uchardet_get_charset(detector.get()) == std::string_view("WINDOWS-1251")) return "WINDOWS-1251";
#endif
  return "WINDOWS-1252";
}

}  // namespace gambeta
