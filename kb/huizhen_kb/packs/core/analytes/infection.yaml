# Serology, antigens and nucleic acids: read as positive or negative.
hbsag:
  name: {zh: 乙肝表面抗原, en: HBsAg}
  zh: [乙型肝炎(病毒|)表面抗原]
  en: [hepatitis B surface antigen]
  test: hepatitis_serology
  qualitative: true
  high: [hbsag_positive]
hbeag:
  name: {zh: 乙肝e抗原, en: HBeAg}
  en: [hepatitis B e antigen]
  test: hepatitis_serology
  qualitative: true
  high: [hbeag_positive]
hbc_igm:
  name: {zh: 乙肝核心抗体IgM, en: Anti-HBc IgM}
  zh: [抗(-|)HBc(-|)IgM]
  en: [HBc-IgM, HBcAb-IgM, IgM anti-HBc]
  test: hepatitis_serology
  qualitative: true
  high: [hbc_igm_positive]
hbv_dna: {name: {zh: 乙肝病毒DNA, en: HBV-DNA}, test: hepatitis_serology, qualitative: true, high: [hbv_dna_positive]}
hav_igm:
  name: {zh: 甲肝IgM抗体, en: Hepatitis A IgM}
  zh: [甲肝抗体]
  en: [HAV-IgM, IgM anti-HAV]
  test: hepatitis_serology
  qualitative: true
  high: [hav_igm_positive]
hcv:
  name: {zh: 丙肝抗体, en: Hepatitis C antibody}
  zh: [丙型肝炎(病毒|)抗体]
  en: [HCV, HCV-(RNA|Ab), anti-HCV]
  test: hepatitis_serology
  qualitative: true
  high: [hcv_positive]
hev:
  name: {zh: 戊肝抗体, en: Hepatitis E antibody}
  en: [HEV, HEV-(IgM|RNA)]
  test: hepatitis_serology
  qualitative: true
  high: [hev_positive]
hiv:
  name: {zh: HIV抗体, en: HIV test}
  zh: [艾滋病(病毒|)抗体]
  en: [HIV, HIV-Ab]
  test: hiv_test
  qualitative: true
  high: [hiv_positive]
syphilis_serology:
  name: {zh: 梅毒血清学试验, en: Syphilis serology}
  zh: [梅毒(螺旋体|)(特异性|)抗体]
  en: [RPR, TPPA, TPHA, VDRL, FTA-ABS, rapid plasma reagin]
  terse: [TRUST]
  specimen: any
  test: syphilis_serology
  qualitative: true
  unit: titre
  ranges: [{ages: [0, 150], high: 0}]
  high: [syphilis_serology_positive]
tuberculin_or_igra:
  name: {zh: 结核菌素试验, en: Tuberculin test}
  zh: [γ-干扰素释放试验, 结核感染T细胞]
  en: [PPD, T-SPOT, T-SPOT.TB, IGRA, QuantiFERON, Mantoux, tuberculin skin test, interferon-gamma release assay]
  specimen: any
  test: tuberculin_or_igra
  qualitative: true
  high: [tuberculin_or_igra_positive]
influenza:
  name: {zh: 流感病毒, en: Influenza test}
  zh: [甲流, 乙流, 流感]
  en: [influenza, influenza (A|B), flu]
  specimen: any
  test: respiratory_pathogens
  qualitative: true
  high: [influenza_test_positive]
sars_cov_2:
  name: {zh: 新型冠状病毒, en: SARS-CoV-2}
  zh: [新冠(病毒|)]
  en: [COVID, COVID-19]
  specimen: any
  test: respiratory_pathogens
  qualitative: true
  high: [sars_cov_2_positive]
rsv:
  name: {zh: 呼吸道合胞病毒, en: RSV}
  zh: [合胞病毒]
  en: [respiratory syncytial virus]
  specimen: any
  test: respiratory_pathogens
  qualitative: true
  high: [rsv_positive]
mycoplasma:
  name: {zh: 肺炎支原体, en: Mycoplasma pneumoniae}
  zh: [支原体(抗体|IgM), 冷凝集试验]
  en: [MP-(IgM|Ab|DNA), cold agglutinin]
  specimen: any
  test: respiratory_pathogens
  qualitative: true
  unit: titre
  ranges: [{ages: [0, 150], high: 80}]
  high: [mycoplasma_positive]
legionella:
  name: {zh: 军团菌, en: Legionella}
  zh: [军团菌尿抗原]
  en: [Legionella urinary antigen]
  specimen: any
  test: respiratory_pathogens
  qualitative: true
  high: [legionella_positive]
ebv:
  name: {zh: EB病毒, en: EBV}
  zh: [嗜异(性|)凝集试验]
  en: [EBV-(DNA|IgM), VCA-IgM, monospot, heterophile]
  specimen: any
  test: ebv_cmv_serology
  qualitative: true
  high: [ebv_positive]
cmv:
  name: {zh: 巨细胞病毒, en: CMV}
  en: [CMV-(DNA|IgM), cytomegalovirus]
  specimen: any
  test: ebv_cmv_serology
  qualitative: true
  high: [cmv_positive]
beta_d_glucan:
  name: {zh: G试验, en: Beta-D-glucan}
  en: [β-D-glucan]
  specimen: any
  test: fungal_markers
  qualitative: true
  unit: pg/mL
  ranges: [{ages: [0, 150], high: 80}]
  high: [beta_d_glucan_positive]
galactomannan:
  name: {zh: GM试验, en: Galactomannan}
  zh: [半乳甘露聚糖]
  specimen: any
  test: fungal_markers
  qualitative: true
  high: [galactomannan_positive]
cryptococcal_antigen:
  name: {zh: 隐球菌抗原, en: Cryptococcal antigen}
  zh: [隐球菌荚膜(多糖|)抗原]
  en: [CrAg]
  specimen: any
  test: fungal_markers
  qualitative: true
  high: [cryptococcal_antigen_positive]
h_pylori:
  name: {zh: 幽门螺杆菌, en: Helicobacter pylori}
  zh: [幽门螺旋杆菌, (尿素|13|14|13C|14C)呼气试验, (快速|)尿素酶试验]
  en: [H. pylori, H.pylori, H pylori, urea breath test]
  terse: [Hp, HP]
  specimen: any
  test: h_pylori_test
  qualitative: true
  high: [h_pylori_positive]
strep_test:
  name: {zh: 链球菌抗原, en: Rapid strep test}
  en: [rapid strep, strep test, rapid streptococcal antigen]
  specimen: any
  qualitative: true
  high: [strep_test_positive]
widal:
  name: {zh: 肥达反应, en: Widal test}
  zh: [肥达(氏反应|试验)]
  en: [Widal]
  specimen: any
  qualitative: true
  unit: titre
  ranges: [{ages: [0, 150], high: 40}]
  high: [widal_positive]
weil_felix:
  name: {zh: 外斐反应, en: Weil-Felix test}
  zh: [外斐(氏反应|试验)]
  en: [Weil-Felix]
  specimen: any
  qualitative: true
  unit: titre
  ranges: [{ages: [0, 150], high: 80}]
  high: [weil_felix_positive]
brucella_serology:
  name: {zh: 布鲁菌凝集试验, en: Brucella serology}
  zh: [布(鲁|鲁氏|氏杆|氏)菌(凝集试验|抗体), 虎红平板(凝集|)试验]
  en: [Brucella agglutination]
  specimen: any
  qualitative: true
  unit: titre
  ranges: [{ages: [0, 150], high: 50}]
  high: [brucella_serology_positive]
dengue:
  name: {zh: 登革病毒, en: Dengue test}
  zh: [登革热(抗原|抗体)]
  en: [NS1, dengue (IgM|NS1)]
  specimen: any
  qualitative: true
  high: [dengue_test_positive]
hantavirus:
  name: {zh: 汉坦病毒, en: Hantavirus}
  zh: [出血热抗体]
  specimen: any
  qualitative: true
  high: [hantavirus_positive]
hpv: {name: {zh: 人乳头瘤病毒, en: HPV}, en: [HPV-(16|18|DNA)], specimen: any, qualitative: true, high: [hpv_positive]}
