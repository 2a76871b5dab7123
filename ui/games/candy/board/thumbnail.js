export const thumbnail = () => "";
