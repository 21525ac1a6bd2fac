/** Discord's limits, in characters unless they count things. */
export const LIMITS = {
  content: 2000,
  buttonLabel: 80,
  altText: 1024,
  optionText: 100,
  options: 25,
  formTitle: 45,
  fieldLabel: 45,
  fieldDescription: 100,
} as const;
