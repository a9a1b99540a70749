// By job, language and name.
export const EXAMPLES = {
  normalize: {
    en: {
      "a trip":
        "Dr. Patel's flight UA205 lands at 7:45PM on Sept. 5, 2027. The taxi to 1600 Maple Dr. is $42.50 for 18 km. Ask Ms. Nguyen for room 1204, which is free from 5/6.",
      "a recipe": "Bake 1 1/2 lb of potatoes at 220°C for 25-30 mins, then add ¾ tsp salt.",
      "one number, three ways": "It opened in 1972, has 1972 members, and your PIN is 1972.",
      "a chat reply":
        "**Update:** v3.10.2 is 2x faster 🎉 See example.com/docs or call (415) 555-0142.",
    },
    ru: {
      "a trip":
        "Поезд отправляется 5 мая 2027 г. в 7:45. Билет стоит 2500 руб., а до вокзала около 18 км.",
      "a recipe": "Запекайте 2 кг картофеля при 220 °C в течение 25 мин., затем добавьте 5 г соли.",
      "one number, three ways": "У нас 2 книги и 2 стола, а живём мы на 2-м этаже.",
    },
    es: {
      "a trip":
        "El Dr. García llega el 5 de mayo de 2027 a las 7:45. El taxi cuesta 42 € por 18 km.",
      "a recipe": "Hornee 2 kg de patatas a 220 °C durante 25 min y añada 5 g de sal.",
      "one number, three ways": "Hay 21 libros y 21 mesas, y mi número es el 21.",
    },
    de: {
      "a trip":
        "Dr. Weber landet am 5. Mai 2027 um 7:45 Uhr. Das Taxi kostet 42,50 € für ca. 18 km.",
      "a recipe": "2 kg Kartoffeln bei 220 °C etwa 25 Min. backen, dann z. B. 5 g Salz zugeben.",
      "one number, two ways": "Der Verein wurde im Jahr 1972 gegründet und hat 1972 Mitglieder.",
    },
  },
  denormalize: {
    en: {
      "a voicemail":
        "hi it's about the meeting on march third at two thirty p m call me back on four one five five five five zero one four two",
      "a report":
        "sales rose twelve point five percent to three million dollars in twenty twenty four",
      "an order":
        "one of the two boxes weighs twenty five kilograms and costs nineteen dollars and ninety nine cents",
    },
  },
  pun: {
    en: {
      "a story":
        "The electrician's bill came as a shock. We paid it on Monday and walked into town.\n\nThe shops were still closed. The baker went to work because he kneaded the money.",
      "two meanings": "The electrician's bill came as a shock.",
      "a sound-alike": "The baker went to work because he kneaded the money.",
      "no pun": "The bank opens at nine.",
    },
  },
};
