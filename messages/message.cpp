#include "messages/message.hpp"

#include <cassert>

namespace gambeta {

Message Message::literal(std::string text) {
  Message message("");
  message.literal_ = std::move(text);
  return message;
}

Message Message::joined(std::string_view code, const std::vector<Message>& parts) {
  if (parts.size() < 2) return parts.empty() ? literal("") : parts.front();
  const auto middle = parts.begin() + std::ssize(parts) / 2;
  return Message(code, joined(code, {parts.begin(), middle}), joined(code, {middle, parts.end()}));
}

std::string Message::text_in_form(Speech speech, std::string_view form) const {
  if (code_.empty()) return literal_;
  const Catalogue& entries = catalogue(code_.starts_with("letter.") ? speech.letters : speech.words);
  auto entry = entries.find(fmt::format("{}:{}", code_, form));
  if (entry == entries.end()) entry = entries.find(code_);
  assert(entry != entries.end());
  if (entry == entries.end()) return code_;

  std::string text;
  std::string_view rest = entry->second;
  for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const std::string_view slot = rest.substr(open + 1, rest.find('}', open) - open - 1);
    const std::size_t index = slot.empty() ? arguments_.size() : static_cast<std::size_t>(slot.front() - '0');
    const bool is_slot = index < arguments_.size();
    text += rest.substr(0, is_slot ? open : open + 1);
    if (is_slot) text += arguments_[index].text_in_form(speech, slot.size() > 2 ? slot.substr(2) : "");
    rest.remove_prefix(is_slot ? open + slot.size() + 2 : open + 1);
  }
  return text.append(rest);
}

}  // namespace gambeta
