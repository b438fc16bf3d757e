#include "engine/api/message_json.hpp"

namespace gambeta::api {
namespace {

Json structure_json(const Message& message) {
  Json arguments = Json::array();
  for (const Message& argument : message.arguments()) {
    arguments.push_back(argument.code().empty() ? Json(argument.text()) : structure_json(argument));
  }
  return {{"code", message.code()}, {"arguments", std::move(arguments)}};
}

}  // namespace

Json texts_json(const Message& message) {
  Json texts;
  for (const Language language : all_languages) texts[std::string(language_tag(language))] = message.text(language);
  return texts;
}

Json label_json(std::string_view name, std::string_view otherwise) {
  const std::string code = std::string("label.").append(name);
  const bool is_known = catalogue(Language::english).contains(code);
  return texts_json(is_known ? Message(code) : Message::literal(std::string(otherwise)));
}

Json message_json(const Message& message) {
  Json json = structure_json(message);
  json["text"] = texts_json(message);
  for (std::size_t at = 0; at < message.arguments().size(); ++at) {
    if (Json& argument = json["arguments"][at]; argument.is_object())
      argument["text"] = texts_json(message.arguments()[at]);
  }
  return json;
}

void put_warnings(Json& answer, const std::vector<Message>& warnings) {
  answer["warnings"] = answer["warningMessages"] = Json::array();
  for (const Message& warning : warnings) {
    answer["warnings"].push_back(warning.text());
    answer["warningMessages"].push_back(message_json(warning));
  }
}

}  // namespace gambeta::api
